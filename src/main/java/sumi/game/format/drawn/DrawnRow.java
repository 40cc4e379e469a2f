package sumi.game.format.drawn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One row of a drawn board: {@code 3 . . X O . . . .} or {@code 3 | | | 3| 4| | | | |}.
 *
 * @param number the row's number in the margin, or 0
 * @param cells eight, in upper case: a disc, a move's number, a mark or nothing
 * @param beside the rest of the line
 */
record DrawnRow(int number, List<String> cells, String beside) {
    static final String BLACK_DISCS = "XB#@●⚫";
    static final String WHITE_DISCS = "OW○◯⚪";

    private static final String GLYPH = "[-._*+×·・□🟩" + BLACK_DISCS + WHITE_DISCS + "]";
    /** Edax draws discs as {@code ##} and {@code ()}. A signed number is a hint's score. */
    private static final String CELL = "(?<!\\S)##(?![^\\s|])|\\(\\)|[-+]?\\d{1,2}(?!\\d)|" + GLYPH;

    private static final Pattern ONE_CELL = Pattern.compile("\\(?(" + CELL + ")\\)?|");
    /** The last move may stand in brackets. */
    private static final Pattern NEXT_CELL = Pattern.compile("\\G[\\h|]*+\\(??(" + CELL + ")\\)?");

    private static final Pattern JUNCTION = Pattern.compile("[┌-╋]");
    private static final Pattern DIVIDER = Pattern.compile("[|\\t,;]");
    private static final Pattern ROW_NUMBER = Pattern.compile("[1-8]");
    private static final Pattern MORE_CELLS = Pattern.compile("[\\h/|,;]*+" + GLYPH + "++(?![A-Z]|\\h+TO\\b)");
    private static final Pattern SIDE =
            Pattern.compile("\\h*+(BLACK|WHITE|[XO*BW])(?=\\h*+[-+]?\\d*+\\h*+(?:$|[;%#\\]]))");

    static Optional<DrawnRow> parse(String line) {
        String upper = line.toUpperCase(Locale.ROOT).replace('│', '|').replace("\uFE0F", "");
        // On a ruled board the squares are the junctions.
        String text =
                JUNCTION.matcher(upper.replace('─', ' ').replace('━', ' ')).replaceAll("·");
        return divided(text).or(() -> spaced(text)).filter(DrawnRow::hasEightCells);
    }

    /** The side to move, if the text starts with nothing more than that, as after a board's last cell. */
    static Optional<Matcher> bareSide(String text) {
        return Optional.of(SIDE.matcher(text.toUpperCase(Locale.ROOT))).filter(Matcher::lookingAt);
    }

    private boolean hasEightCells() {
        return !MORE_CELLS.matcher(beside).lookingAt() || bareSide(beside).isPresent();
    }

    /** Cells between bars, tabs, commas or semicolons, where an empty square may be blank. */
    private static Optional<DrawnRow> divided(String text) {
        List<String> parts =
                Arrays.stream(DIVIDER.split(text, -1)).map(String::strip).toList();
        if (parts.size() < 8) {
            return Optional.empty();
        }
        // A table in Markdown has a bar before the row's number too.
        int first =
                parts.size() == 8 ? 0 : parts.size() > 10 && parts.getFirst().isEmpty() ? 2 : 1;
        String margin = first == 0 ? "" : parts.get(first - 1);
        List<String> cells = parts.subList(first, first + 8);
        if (!margin.matches("[1-8]?") || !cells.stream().allMatch(ONE_CELL.asMatchPredicate())) {
            return Optional.empty();
        }
        return Optional.of(new DrawnRow(
                margin.isEmpty() ? 0 : Integer.parseInt(margin),
                cells.stream().map(cell -> cell.replaceAll("\\((.)\\)", "$1")).toList(),
                String.join(" ", parts.subList(first + 8, parts.size()))));
    }

    private static Optional<DrawnRow> spaced(String text) {
        List<String> cells = new ArrayList<>();
        int[] ends = new int[9];
        Matcher cell = NEXT_CELL.matcher(text);
        while (cells.size() < 9 && cell.find()) {
            ends[cells.size()] = cell.end();
            cells.add(cell.group(1));
        }
        if (cells.size() == 9 && ROW_NUMBER.matcher(cells.getFirst()).matches()) {
            return Optional.of(
                    new DrawnRow(Integer.parseInt(cells.getFirst()), cells.subList(1, 9), text.substring(ends[8])));
        }
        return cells.size() < 8
                ? Optional.empty()
                : Optional.of(new DrawnRow(0, cells.subList(0, 8), text.substring(ends[7])));
    }
}
