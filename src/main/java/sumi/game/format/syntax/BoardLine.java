package sumi.game.format.syntax;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Position;

/** A line of text parted into the position it starts from and the rest. */
public record BoardLine(Position start, String rest, boolean hasBoard) {
    /** A {@code b} before a row's number is a move, not the side. */
    private static final Pattern BOARD = Pattern.compile(
            "(?i)(?:[-._XO*BW][\\h/]*+){64}(?:black|white|[XO*W]|B(?![1-8])|(?=$|[;,%#]|[a-h][1-8]|1\\.))");

    private static final Pattern BOARD_SHAPE = Pattern.compile("\\S{64}\\h\\w\\b");
    private static final Pattern ONE_SYMBOL = Pattern.compile("(.)(?:\\1|\\h)*+");
    private static final String CELLS = "-._XO*BWxobw";
    /** Five rows or more, or as many cells with a space after each. */
    private static final Pattern RUN =
            Pattern.compile("(?i)(?<![-.*\\w])(?:(?:[-._XO*BW]{8}[\\h/]*+){5,8}|(?:[-._XO*BW]\\h){40,64})");

    /** Without a board in front, the line starts from the standard position. */
    public static BoardLine of(String line) {
        Matcher board = BOARD.matcher(line);
        if (!board.lookingAt() || ONE_SYMBOL.matcher(line).matches()) {
            return new BoardLine(Position.START, line, false);
        }
        return new BoardLine(Position.parse(board.group()), line.substring(board.end()), true);
    }

    /** Where a board, sound or not, starts among other text. */
    public static OptionalInt find(String line) {
        for (Matcher run = RUN.matcher(line); run.find(); ) {
            if (isDamagedBoard(run.group())
                    || of(line.substring(run.start(), Math.min(line.length(), run.end() + 8)))
                            .hasBoard()) {
                return OptionalInt.of(run.start());
            }
        }
        return OptionalInt.empty();
    }

    /** Whether a line in a file of positions was meant as a board, sound or not, rather than as a title. */
    public static boolean resemblesBoard(String line) {
        String start = firstSymbols(line);
        boolean isRule = start.chars().allMatch(c -> c == '-' || c == '.' || c == '_');
        return (2 * cellsIn(start) > start.length() && !isRule)
                || BOARD_SHAPE.matcher(line).lookingAt();
    }

    /** The same among prose, which takes more to convince: half a board, nearly all cells, of three kinds. */
    public static boolean isDamagedBoard(String line) {
        String start = firstSymbols(line);
        long cells = cellsIn(start);
        long kinds = start.chars().filter(c -> CELLS.indexOf(c) >= 0).distinct().count();
        return (cells >= 32 && 10 * cells > 9L * start.length() && kinds >= 3)
                || BOARD_SHAPE.matcher(line).matches();
    }

    private static String firstSymbols(String line) {
        StringBuilder symbols = new StringBuilder();
        line.chars().filter(c -> c > ' ' && c != '/').limit(65).forEach(symbols::appendCodePoint);
        return symbols.toString();
    }

    private static long cellsIn(String symbols) {
        return symbols.chars().filter(c -> CELLS.indexOf(c) >= 0).count();
    }
}
