package sumi.game.format.drawn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/**
 * A board drawn a row a line, with or without coordinates: a diagram, or a scoresheet with the moves' numbers.
 *
 * @param rest what follows a bare side to move, such as OBF's scores
 * @param footer the line under the board that says whose move it is
 */
public record DrawnBoard(Game game, String rest, String footer) {
    private static final Pattern COLUMN_LETTERS =
            Pattern.compile("(?i)\\W*+A\\W*+B\\W*+C\\W*+D\\W*+E\\W*+F\\W*+G\\W*+H\\b.*");
    private static final Pattern RULE = Pattern.compile("[-+=:|\\h\\u2500-\\u257F]*+");
    private static final Pattern TURN = Pattern.compile("(?i)(?<![a-z])(black|white|[XO*●○])(?:\\h\\(.\\))?"
            + "(?: to (?:move|play)| must pass|['’]s (?:turn|move))|(?:to move|to play|turn):\\h*(black|white|[XO*])");

    /** Fewer rows, with no letters above them, are taken for something else. */
    private static final int LEAST_ROWS = 3;

    /**
     * Reads a drawn board if one comes next.
     *
     * @param caption the line before it, which may say whose move it is
     */
    public static Optional<DrawnBoard> read(TextReader text, String caption) {
        LinesAhead ahead = new LinesAhead(text);
        List<DrawnRow> rows = new ArrayList<>();
        boolean hasLetters = false;
        while (rows.size() < 8) {
            String line = ahead.next();
            if (line == null) {
                break;
            }
            line = MoveText.plain(line);
            Optional<DrawnRow> row = DrawnRow.parse(line).filter(found -> !isRule(found));
            if (row.isPresent()) {
                rows.add(row.get());
            } else if (rows.isEmpty()
                    && !hasLetters
                    && COLUMN_LETTERS.matcher(line).matches()) {
                hasLetters = true;
            } else if ((rows.isEmpty() && !hasLetters) || !RULE.matcher(line).matches()) {
                break;
            }
        }
        if (rows.size() == 8) {
            ahead.take();
            return Optional.of(of(inOrder(rows), text, caption));
        }
        if (rows.size() < (hasLetters ? 1 : LEAST_ROWS)) {
            return Optional.empty();
        }
        text.skipLine();
        skipRows(text);
        throw new BadInputException("bad board: row " + (rows.size() + 1) + " is missing or does not have 8 cells");
    }

    public static boolean isRow(String line) {
        return DrawnRow.parse(line).isPresent();
    }

    /** Whether a line says whose move it is, or that the game is over. */
    public static boolean isCaption(String line) {
        return turnIn(line).isPresent() || line.contains("Game over");
    }

    /** A line of the frame, {@code +-+-+-}, is made of marks that are cells too. */
    private static boolean isRule(DrawnRow row) {
        return row.number() == 0
                && row.cells().contains("+")
                && row.cells().stream().allMatch(RULE.asMatchPredicate());
    }

    private static DrawnBoard of(List<DrawnRow> rows, TextReader text, String caption) {
        String beside = rows.stream().map(DrawnRow::beside).collect(Collectors.joining("\n"));
        String last = rows.getLast().beside();
        String below = DrawnRow.bareSide(last).isPresent() ? last : readFooter(text, isCaption(caption));
        Optional<Matcher> bare = DrawnRow.bareSide(below);
        Optional<Color> side =
                bare.map(found -> color(found.group(1))).or(() -> turnIn(beside + "\n" + below + "\n" + caption));
        DrawnCells cells = new DrawnCells(rows);
        // Edax draws its scoresheet to the right of the board.
        List<DrawnRow> sheet = rows.stream()
                .flatMap(row -> DrawnRow.parse(row.beside().replaceFirst("^[^|]*+", "")).stream())
                .toList();
        Game game = sheet.size() == 8 ? new DrawnCells(sheet).gameEndingIn(cells.position(side)) : cells.game(side);
        return new DrawnBoard(
                game, bare.map(found -> below.substring(found.end())).orElse(""), below);
    }

    /**
     * Takes the frame under the board, and returns the line after it if that says whose move it is. Under a board with
     * a caption, such words are the next board's caption.
     */
    private static String readFooter(TextReader text, boolean hasCaption) {
        LinesAhead ahead = new LinesAhead(text);
        boolean adjacent = true;
        for (String line = ahead.next(); line != null; line = ahead.next()) {
            String plain = MoveText.plain(line);
            if (DrawnRow.parse(plain)
                    .filter(row -> row.number() == 0 && !isRule(row))
                    .isPresent()) {
                if (adjacent) {
                    skipRows(text);
                    throw new BadInputException("bad board: more than 8 rows follow one another");
                }
                break;
            }
            if (DrawnRow.bareSide(plain).isPresent() || (!hasCaption && isCaption(plain) && !isPartOfDrawing(plain))) {
                ahead.take();
                return plain;
            }
            if (adjacent
                    && !plain.isBlank()
                    && (RULE.matcher(plain).matches()
                            || COLUMN_LETTERS.matcher(plain).matches())) {
                ahead.take();
            } else if (plain.isBlank()) {
                adjacent = false;
            } else {
                break;
            }
        }
        return "";
    }

    private static void skipRows(TextReader text) {
        LinesAhead ahead = new LinesAhead(text);
        for (String line = ahead.next(); line != null && isPartOfDrawing(MoveText.plain(line)); line = ahead.next()) {
            ahead.take();
        }
    }

    private static boolean isPartOfDrawing(String line) {
        return DrawnRow.parse(line).isPresent()
                || COLUMN_LETTERS.matcher(line).matches()
                || (!line.isBlank() && RULE.matcher(line).matches());
    }

    /** Some programs draw row 8 on top. */
    static List<DrawnRow> inOrder(List<DrawnRow> rows) {
        if (rows.stream().allMatch(row -> row.number() == 0)) {
            return rows;
        }
        List<DrawnRow> sorted =
                rows.stream().sorted(Comparator.comparingInt(DrawnRow::number)).toList();
        for (int row = 0; row < 8; row++) {
            if (sorted.get(row).number() != row + 1) {
                throw new BadInputException("bad board: its rows are not numbered 1 to 8, with 8 cells each");
            }
        }
        return sorted;
    }

    private static Optional<Color> turnIn(String text) {
        Matcher turn = TURN.matcher(text);
        return turn.find() ? Optional.of(color(turn.group(turn.group(1) == null ? 2 : 1))) : Optional.empty();
    }

    private static Color color(String word) {
        return DrawnRow.WHITE_DISCS.contains(word.substring(0, 1).toUpperCase(Locale.ROOT)) ? Color.WHITE : Color.BLACK;
    }
}
