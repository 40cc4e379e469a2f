package sumi.board;

import java.util.Arrays;
import sumi.io.BadInputException;

/**
 * A position as text: 64 cells from a1 to h8, then the side to move.
 *
 * <p>Black is {@code X}, {@code *} or {@code B}; white {@code O} or {@code W}; empty {@code -}, {@code .} or
 * {@code _}; in any letter case. Spaces and slashes may stand anywhere, and the side may be spelled out or left
 * to the number of discs.
 */
final class BoardText {
    private BoardText() {}

    static Position parse(String text) {
        String symbols = withoutSeparators(text);
        long black = 0;
        long white = 0;
        int cells = Math.min(64, symbols.length());
        for (int square = 0; square < cells; square++) {
            switch (symbols.charAt(square)) {
                case 'X', 'x', '*', 'B', 'b' -> black |= 1L << square;
                case 'O', 'o', 'W', 'w' -> white |= 1L << square;
                case '-', '.', '_' -> {}
                default ->
                    throw new BadInputException("bad board: '" + symbols.charAt(square) + "' at " + new Move(square)
                            + " is not a cell (X, O or -)");
            }
        }
        boolean hasNoSide = symbols.length() == 64 && (black | white) != 0 && isEvenlyGrouped(text);
        return Position.of(black, white, hasNoSide ? Color.byParity(black | white) : sideToMove(symbols));
    }

    static String format(Position position) {
        StringBuilder text = new StringBuilder(66);
        for (int square = 0; square < 64; square++) {
            text.append(position.discAt(square).map(Color::symbol).orElse('-'));
        }
        return text.append(' ').append(position.toMove().symbol()).toString();
    }

    /** Otherwise 63 cells, a space and a side would pass for 64 cells. */
    private static boolean isEvenlyGrouped(String text) {
        return Arrays.stream(text.split("[\\s\\h/]+"))
                        .filter(group -> !group.isEmpty())
                        .map(String::length)
                        .distinct()
                        .count()
                == 1;
    }

    private static Color sideToMove(String symbols) {
        String side = symbols.substring(Math.min(64, symbols.length()));
        if (side.equalsIgnoreCase("black") || side.equalsIgnoreCase("white")) {
            side = side.substring(0, 1);
        }
        return switch (side) {
            case "X", "x", "*", "B", "b" -> Color.BLACK;
            case "O", "o", "W", "w" -> Color.WHITE;
            default ->
                throw new BadInputException(
                        side.length() == 1
                                ? "bad board: '" + side + "' is not a side to move (X or O)"
                                : "bad board: expected 64 cells and the side to move, but found " + symbols.length()
                                        + " characters instead of 65");
        };
    }

    private static String withoutSeparators(String text) {
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '/' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                symbols.append(c);
            }
        }
        return symbols.toString();
    }
}
