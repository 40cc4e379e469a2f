package sumi.puzzle.grid;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.function.LongFunction;
import java.util.stream.Collectors;

/** An immutable grid of at least one cell. Rows and columns count from 0 at the top left. */
public final class Grid {
    /** Gives each cell of a new grid its value. */
    public interface Values {
        long at(int row, int column);
    }

    private final long[][] cells;
    private final LongSummaryStatistics statistics = new LongSummaryStatistics();

    Grid(long[][] cells) {
        this.cells = cells;
        for (long[] row : cells) {
            for (long cell : row) {
                statistics.accept(cell);
            }
        }
    }

    public static Grid of(int rows, int columns, Values values) {
        long[][] cells = new long[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells[row][column] = values.at(row, column);
            }
        }
        return new Grid(cells);
    }

    public int rows() {
        return cells.length;
    }

    public int columns() {
        return cells[0].length;
    }

    public long at(int row, int column) {
        return cells[row][column];
    }

    public long min() {
        return statistics.getMin();
    }

    public long max() {
        return statistics.getMax();
    }

    /** The one-line form that {@link GridFormat#parse} reads, with commas only if some cell needs them. */
    public String toText(LongFunction<String> symbol) {
        boolean wide = Arrays.stream(cells)
                .flatMapToLong(Arrays::stream)
                .anyMatch(cell -> symbol.apply(cell).length() > 1);
        // A lone number needs its comma too, or its digits would be read as cells.
        String rowEnd = wide && columns() == 1 ? "," : "";
        return Arrays.stream(cells)
                .map(row -> Arrays.stream(row).mapToObj(symbol).collect(Collectors.joining(wide ? "," : "")) + rowEnd)
                .collect(Collectors.joining("/"));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid && Arrays.deepEquals(cells, grid.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(cells);
    }

    @Override
    public String toString() {
        return toText(Long::toString);
    }
}
