package sumi.game.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Position;

/** A line of text parted into the position it starts from and the rest. */
record BoardLine(Position start, String rest, boolean hasBoard) {
    private static final Pattern BOARD = Pattern.compile("(?i)(?:[-._XO*BW][\\h/]*+){64}(?:black|white|[XO*BW])");
    private static final Pattern BOARD_SHAPE = Pattern.compile("\\S{64}\\h\\w\\b");
    private static final String CELLS = "-._XO*BWxobw";

    /** Without a board in front, the line starts from the standard position. */
    static BoardLine of(String line) {
        Matcher board = BOARD.matcher(line);
        return board.lookingAt()
                ? new BoardLine(Position.parse(board.group()), line.substring(board.end()), true)
                : new BoardLine(Position.START, line, false);
    }

    /** Whether a line was meant as a board, sound or not, rather than as a title or a rule under one. */
    static boolean resemblesBoard(String line) {
        int[] start = line.chars().filter(c -> c > ' ' && c != '/').limit(65).toArray();
        int cells = 0;
        int dashes = 0;
        for (int c : start) {
            cells += CELLS.indexOf(c) >= 0 ? 1 : 0;
            dashes += c == '-' || c == '.' || c == '_' ? 1 : 0;
        }
        boolean mostlyCells = 2 * cells > start.length && (dashes < start.length || dashes == 8);
        return mostlyCells || BOARD_SHAPE.matcher(line).lookingAt();
    }
}
