package sumi.puzzle.just10;

import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/**
 * The scan for positive cells. A rectangle's area is then at most the target, so its shorter side is at most the
 * target's square root, and only thin strips need a look: strips of rows for the rectangles that are wide or square,
 * and strips of columns for the tall ones. It finds them in another order than the other scans.
 */
final class ShapeScan implements Strips.StripVisitor {
    /** Keeps the table small enough for the cache. */
    private static final int MAX_TARGET = 1 << 18;

    private final Grid grid;
    private final long target;
    private final RectangleSink sink;

    /** The least by which a rectangle's length exceeds the strip's thickness. 1 leaves out the squares. */
    private final int minExcess;

    /**
     * The last boundary whose prefix sum had these low bits. Sums rise along a strip and the table is longer than the
     * target, so an entry lasts as long as it is needed. Each use is verified, so the table is never cleared.
     */
    private final int[] boundaryBySum;

    private ShapeScan(Grid grid, long target, int minExcess, RectangleSink sink) {
        this.grid = grid;
        this.target = target;
        this.minExcess = minExcess;
        this.sink = sink;
        this.boundaryBySum = new int[2 * Integer.highestOneBit((int) target)];
    }

    static boolean suits(Grid grid, long target) {
        return grid.min() > 0 && target > 0 && target <= MAX_TARGET;
    }

    static void scan(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        Strips.forEach(grid, stopped, new ShapeScan(grid, target, 0, sink));

        Grid transposed = Grid.of(grid.columns(), grid.rows(), (row, column) -> grid.at(column, row));
        RectangleSink transposing = (left, top, right, bottom, _) -> sink.add(top, left, bottom, right, right);
        Strips.forEach(transposed, stopped, new ShapeScan(transposed, target, 1, transposing));
    }

    /** Looks each left edge up, where a sliding window would mispredict a branch at every other step. */
    @Override
    public boolean visit(int top, int bottom, long[] sums) {
        int height = bottom - top + 1;
        int minWidth = height + minExcess;
        int mask = boundaryBySum.length - 1;
        for (int end = 0; end < sums.length; end++) {
            long wanted = sums[end] - target;
            int left = boundaryBySum[(int) wanted & mask];
            boundaryBySum[(int) sums[end] & mask] = end;
            if (sums[left] == wanted && end - left >= minWidth) {
                sink.add(top, left, bottom, end - 1, end - 1);
            }
        }
        return (height + 1L) * (minWidth + 1) <= target / grid.min();
    }
}
