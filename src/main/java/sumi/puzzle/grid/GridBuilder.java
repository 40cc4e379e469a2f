package sumi.puzzle.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import sumi.io.BadInputException;

/** Collects rows, and refuses the first that is ragged, has an unknown cell or breaks a limit. */
final class GridBuilder {
    private final GridFormat format;
    private final List<long[]> rows = new ArrayList<>();
    private int indent;

    GridBuilder(GridFormat format) {
        this.format = format;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Adds rows joined by {@code /}. A slash may follow the last. */
    void addRows(String text) {
        for (String row : text.strip().split("/", 0)) {
            add(RowText.split(row));
        }
    }

    void add(RowText row) {
        if (rows.size() == format.maxRows()) {
            throw fault(0, "too many rows; the limit is " + format.maxRows());
        }
        long[] values = valuesOf(row.cells());
        if (row.cells().size() > values.length) {
            throw fault(format.maxColumns(), "too many columns; the limit is " + format.maxColumns());
        }
        if (rows.isEmpty()) {
            indent = row.indent();
        } else {
            requireAligned(row);
        }
        rows.add(values);
    }

    Grid build() {
        if (rows.isEmpty() || rows.getFirst().length == 0) {
            throw new BadInputException("the grid is empty");
        }
        return new Grid(rows.toArray(long[][]::new));
    }

    private long[] valuesOf(List<String> cells) {
        long[] values = new long[Math.min(cells.size(), format.maxColumns())];
        for (int column = 0; column < values.length; column++) {
            String cell = cells.get(column);
            OptionalLong value = format.cellValue().apply(cell);
            if (value.isEmpty()) {
                String what = cell.isEmpty() ? "blank cell" : "unknown cell '" + cell + "'";
                throw fault(column, what + "; expected " + format.expected());
            }
            values[column] = value.getAsLong();
        }
        return values;
    }

    private void requireAligned(RowText row) {
        if (row.indent() != indent) {
            throw fault(0, "ragged row; it does not start in the same column as row 0");
        }
        int width = rows.getFirst().length;
        int length = row.cells().size();
        if (length != width) {
            String cells = length == 1 ? " cell" : " cells";
            throw fault(Math.min(length, width), "ragged row of " + length + cells + "; row 0 has " + width);
        }
    }

    private BadInputException fault(int column, String message) {
        return new BadInputException(message).at("row " + rows.size() + ", column " + column);
    }
}
