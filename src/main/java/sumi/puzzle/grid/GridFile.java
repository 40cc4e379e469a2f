package sumi.puzzle.grid;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import sumi.io.BadInputException;

/** Finds the rows among the lines of a file. It skips titles, but reports a mistyped first row. */
final class GridFile {
    private static final int MAX_TITLE_LINES = 20;
    private static final int MAX_TYPOS = 2;

    /** A line with one field, which starts with a capitalised word. With more fields, it may be a row: None,2,3. */
    private static final Pattern HEADING = Pattern.compile("\\W*+\\p{Lu}\\p{Ll}{2}[^,;\\t]*+[,;\\s]*");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private record NumberedRow(int number, String text, RowText row) {}

    private final GridFormat format;
    private final GridBuilder builder;

    /** The lines before the first valid row. They are told from mistyped rows once its width is known. */
    private final List<NumberedRow> preamble = new ArrayList<>();

    GridFile(GridFormat format) {
        this.format = format;
        this.builder = new GridBuilder(format);
    }

    Grid read(Iterator<GridLine> lines) {
        while (preamble.size() <= MAX_TITLE_LINES && lines.hasNext()) {
            GridLine line = lines.next();
            if (!GridLine.isComment(line.text())) {
                for (String row : rowsOf(line.text())) {
                    accept(new NumberedRow(line.number(), row, RowText.split(row)));
                }
            }
        }
        if (builder.isEmpty() && !preamble.isEmpty()) {
            // No row was valid. Adding the likeliest one names its fault.
            add(preamble.stream()
                    .filter(line -> !isTitle(line, line.row().cells().size()))
                    .findFirst()
                    .orElse(preamble.getLast()));
        }
        return builder.build();
    }

    /** A file may hold the one-line form too, but a title or a bad cell may have a slash in it. */
    String[] rowsOf(String line) {
        String[] rows = line.split("/", -1);
        boolean joined = rows.length > 1 && !line.strip().contains(" ") && isValid(RowText.split(rows[0]));
        return joined ? rows : new String[] {line};
    }

    private boolean isValid(RowText row) {
        return !row.isBlank() && row.cells().stream().allMatch(format::isCell);
    }

    private void accept(NumberedRow line) {
        List<String> cells = line.row().cells();
        if (line.row().isBlank()) {
            return;
        }
        if (builder.isEmpty()) {
            if (!isValid(line.row())) {
                preamble.add(line);
                return;
            }
            preamble.stream().filter(above -> !isTitle(above, cells.size())).forEach(this::add);
        }
        add(line);
    }

    boolean isTitle(GridLine line, int width) {
        return isTitle(new NumberedRow(line.number(), line.text(), RowText.split(line.text())), width);
    }

    private boolean isTitle(NumberedRow line, int width) {
        List<String> cells = line.row().cells();
        long valid = cells.stream().filter(format::isCell).count();
        long typos = cells.stream()
                .filter(cell -> !format.isCell(cell) && LETTER.matcher(cell).matches())
                .distinct()
                .count();
        boolean heading = HEADING.matcher(line.text()).matches();
        if (heading || typos > MAX_TYPOS || valid * 4 <= cells.size()) {
            return true;
        }
        boolean fitsTheGrid = cells.size() == width || valid == width;
        return !fitsTheGrid && LETTER.matcher(line.text()).find();
    }

    private void add(NumberedRow line) {
        try {
            builder.add(line.row());
        } catch (BadInputException e) {
            throw e.at("line " + line.number());
        }
    }
}
