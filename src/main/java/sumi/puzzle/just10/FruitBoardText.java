package sumi.puzzle.just10;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import sumi.io.BadInputException;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridLine;

/** Reads a Fruit Box board from one line: rows joined by slashes or spaces, or the game's 170 cells in a row. */
public final class FruitBoardText {
    static final int ROWS = 10;
    static final int COLUMNS = 17;

    private static final int CELLS = ROWS * COLUMNS;

    /** A line with about 170 cells is taken for a board with a slip in it, and not for an overlong row. */
    private static final int MAX_SLIP = 2 * COLUMNS;

    /** Rows of the game's width among other fields, such as a name and a score. A slip in them is reported later. */
    private static final Pattern BOARD_FIELD = Pattern.compile("(?<![^\\s,;\"])[\\p{Nd}.]{17}"
            + "(?:(?:[/ ][^\\s,;\"/]{12,22}(?![^\\s,;\"/])){2,64}|[^\\s,;\"]{119,187}(?![^\\s,;\"]))");

    private FruitBoardText() {}

    public static Grid parse(String text) {
        String rows = text.strip().replaceAll("\\s*\\R\\s*", "/");
        if (rows.contains("/")) {
            return FruitBox.FORMAT.parse(rows);
        }
        List<String> cells = new GridLine(1, rows).cells();
        boolean wordsAreRows = rows.contains(" ")
                && cells.stream().allMatch(word -> word.length() > 1)
                && !cells.stream().allMatch(FruitBox.FORMAT::isCell);
        if (wordsAreRows) {
            return FruitBox.FORMAT.parse(String.join("/", cells));
        }
        if (!isAboutABoard(cells)) {
            return FruitBox.FORMAT.parse(rows);
        }
        if (cells.size() != CELLS) {
            throw new BadInputException("a board in one row has " + CELLS + " cells, not " + cells.size());
        }
        return FruitBox.FORMAT.parse(cells.stream()
                .gather(Gatherers.windowFixed(COLUMNS))
                .map(row -> String.join(",", row))
                .collect(Collectors.joining("/")));
    }

    /** The part of a file's line that is a whole board, if any is. */
    static Optional<String> find(GridLine line) {
        Matcher field = BOARD_FIELD.matcher(line.text());
        if (field.find()) {
            return Optional.of(field.group());
        }
        List<String> cells = line.cells();
        boolean mostlyDigits =
                2 * cells.stream().filter(FruitBox.FORMAT::isCell).count() > cells.size();
        return FruitBox.FORMAT.hasJoinedRows(line) || (mostlyDigits && isAboutABoard(cells))
                ? Optional.of(line.text())
                : Optional.empty();
    }

    private static boolean isAboutABoard(List<String> cells) {
        return Math.abs(cells.size() - CELLS) <= MAX_SLIP;
    }
}
