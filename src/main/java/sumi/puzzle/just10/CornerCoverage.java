package sumi.puzzle.just10;

import sumi.puzzle.grid.Grid;

/**
 * Coverage by the imos method: a rectangle only marks its corners, and prefix sums spread the marks at the end.
 *
 * <p>Along a row the marks are second differences, so a whole range of right edges costs no more than one.
 */
final class CornerCoverage implements RectangleSink {
    private final int rows;
    private final int columns;
    private final long[][] marks;
    private long count;

    CornerCoverage(Grid grid) {
        rows = grid.rows();
        columns = grid.columns();
        marks = new long[rows + 1][columns + 2];
    }

    @Override
    public void add(int top, int left, int bottom, int firstRight, int lastRight) {
        count += lastRight - firstRight + 1;
        mark(marks[top], left, firstRight, lastRight, 1);
        mark(marks[bottom + 1], left, firstRight, lastRight, -1);
    }

    /**
     * Adds all the rectangles that span these rows. For each boundary between columns, the arrays say how many of them
     * start there and how many end there.
     */
    void addStrip(int top, int bottom, int[] starts, int[] ends) {
        long[] upper = marks[top];
        long[] lower = marks[bottom + 1];
        int previous = 0;
        for (int column = 0; column < columns; column++) {
            int change = starts[column] - ends[column];
            upper[column] += change - previous;
            lower[column] -= change - previous;
            previous = change;
            count += starts[column];
        }
    }

    /** Spreads the marks in place, so nothing can be added afterwards. */
    Coverage total() {
        long[] above = new long[columns];
        for (int row = 0; row < rows; row++) {
            long[] cells = marks[row];
            long change = 0;
            long level = 0;
            for (int column = 0; column < columns; column++) {
                change += cells[column];
                level += change;
                cells[column] = above[column] + level;
            }
            above = cells;
        }
        return new Coverage(count, marks, rows, columns);
    }

    private static void mark(long[] row, int left, int firstRight, int lastRight, int sign) {
        int rectangles = sign * (lastRight - firstRight + 1);
        row[left] += rectangles;
        row[left + 1] -= rectangles;
        row[firstRight + 1] -= sign;
        row[lastRight + 2] += sign;
    }
}
