package sumi.game.format.pgn;

import java.util.regex.Pattern;
import sumi.board.Position;

/** The start position in PGN's {@code FEN} tag: an ordinary board, or the chess-like form that Edax writes. */
final class Fen {
    private static final Pattern CHESS_LIKE = Pattern.compile("[pP1-8]{1,8}(/[pP1-8]{1,8}){7}\\s+[bwBW](\\s.*)?");

    private Fen() {}

    /** Whether it is meant as one, though it may have a fault. */
    static boolean isBoard(String text) {
        return text.length() >= 64 || CHESS_LIKE.matcher(text).matches();
    }

    static Position parse(String text) {
        return Position.parse(CHESS_LIKE.matcher(text).matches() ? toBoard(text) : text);
    }

    /** Rows run from 8 to 1, with {@code p} for black, {@code P} for white and a digit for so many empty squares. */
    private static String toBoard(String text) {
        String[] fields = text.split("\\s+", 3);
        String[] rows = fields[0].split("/", -1);
        StringBuilder board = new StringBuilder();
        for (int row = 7; row >= 0; row--) {
            rows[row].chars().forEach(c -> board.append(c == 'p' ? "X" : c == 'P' ? "O" : "-".repeat(c - '0')));
        }
        return board + " " + fields[1];
    }
}
