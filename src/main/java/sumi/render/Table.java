package sumi.render;

import java.util.List;
import java.util.stream.Stream;

/** Columns of fixed widths, so that each row can be printed as soon as it is known. */
public final class Table {
    private final List<Column> columns;

    /** A cell that is too wide pushes the next one aside. */
    public record Column(String title, int width, boolean alignsRight) {
        /** Text stands further from the cell before it than a number does. */
        private int gap() {
            return alignsRight ? 1 : 2;
        }
    }

    public Table(Column... columns) {
        this.columns = List.of(columns);
    }

    public static Column left(String title, int width) {
        return new Column(title, width, false);
    }

    public static Column right(String title, int width) {
        return new Column(title, width, true);
    }

    public String heading() {
        return row(columns.stream().map(Column::title).toArray());
    }

    /** Cells may be left out at the end. */
    public String row(Object... cells) {
        StringBuilder row = new StringBuilder();
        for (int index = 0; index < cells.length; index++) {
            Column column = columns.get(index);
            String cell = cells[index].toString();
            int start = start(index) + (column.alignsRight ? column.width - cell.length() : 0);
            row.repeat(' ', Math.max(start - row.length(), index == 0 ? 0 : 1)).append(cell);
        }
        return row.toString().stripTrailing();
    }

    /** A row whose last cell, which follows these, takes several lines. */
    public List<String> rows(List<String> last, Object... cells) {
        String indent = " ".repeat(start(cells.length));
        String first =
                row(Stream.concat(Stream.of(cells), Stream.of(last.getFirst())).toArray());
        return Stream.concat(Stream.of(first), last.stream().skip(1).map(indent::concat))
                .toList();
    }

    /** How many characters fit into the last column, in lines of this width. */
    public int roomInLastColumn(int lineWidth) {
        return lineWidth - start(columns.size() - 1) - 1;
    }

    private int start(int index) {
        return index == 0
                ? 0
                : start(index - 1)
                        + columns.get(index - 1).width
                        + columns.get(index).gap();
    }
}
