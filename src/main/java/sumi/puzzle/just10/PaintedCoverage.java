package sumi.puzzle.just10;

import sumi.puzzle.grid.Grid;

/** Coverage the plain way: each rectangle adds one to each of its cells. */
final class PaintedCoverage implements RectangleSink {
    private final long[][] coverage;
    private long count;

    PaintedCoverage(Grid grid) {
        coverage = new long[grid.rows()][grid.columns()];
    }

    @Override
    public void add(int top, int left, int bottom, int firstRight, int lastRight) {
        count += lastRight - firstRight + 1;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= lastRight; column++) {
                coverage[row][column] += lastRight - Math.max(column, firstRight) + 1;
            }
        }
    }

    Coverage total() {
        return new Coverage(count, coverage, coverage.length, coverage[0].length);
    }
}
