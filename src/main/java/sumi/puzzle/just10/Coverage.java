package sumi.puzzle.just10;

import java.util.Arrays;

/** How many rectangles there are, and how many of them cover each cell. */
public final class Coverage {
    private final long count;
    private final long[][] coverage;
    private final int rows;
    private final int columns;

    /** The array may be larger than the grid. */
    Coverage(long count, long[][] coverage, int rows, int columns) {
        this.count = count;
        this.coverage = coverage;
        this.rows = rows;
        this.columns = columns;
    }

    public long count() {
        return count;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public long at(int row, int column) {
        return coverage[row][column];
    }

    public long[] row(int row) {
        return Arrays.copyOf(coverage[row], columns);
    }
}
