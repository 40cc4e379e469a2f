package sumi.puzzle.just10;

import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/**
 * Scans the same thin strips as {@link ShapeScan}, for a target so small that one word holds all the sums that matter:
 * its bit s is set when some run that ends at the current place adds up to s. A step along the strip is one shift.
 */
final class RunScan {
    private static final int TOP_BIT = Long.SIZE - 1;

    private final Grid grid;
    private final int target;
    private final RectangleSink sink;

    private RunScan(Grid grid, int target, RectangleSink sink) {
        this.grid = grid;
        this.target = target;
        this.sink = sink;
    }

    static boolean suits(Grid grid, long target) {
        return grid.min() > 0 && target > 0 && target < TOP_BIT;
    }

    static void scan(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        RunScan scan = new RunScan(grid, (int) target, sink);
        int maxArea = (int) (target / grid.min());
        long[] rowRuns = new long[grid.columns()];
        // By width. The strips of columns all advance a row at a time, so the grid is read only once, in order.
        long[][] columnRuns = new long[(int) Math.sqrt(maxArea) + 1][grid.columns()];
        Strips.forEach(grid, stopped, (top, bottom, sums) -> {
            int height = bottom - top + 1;
            scan.findWide(top, bottom, sums, rowRuns);
            for (int width = 1; height == 1 && width * (width + 1) <= maxArea; width++) {
                scan.findTall(bottom, width, sums, columnRuns[width]);
            }
            return (height + 1) * (height + 1) <= maxArea;
        });
    }

    /** The rectangles of these rows that are at least as wide as high. */
    private void findWide(int top, int bottom, long[] sums, long[] runs) {
        int columns = grid.columns();
        long run = 0;
        for (int first = 0; first < columns; first += Long.SIZE) {
            long matches = 0;
            for (int right = first, end = Math.min(first + Long.SIZE, columns); right < end; right++) {
                run = extend(run, sums[right + 1] - sums[right]);
                runs[right] = run;
                // Gathered as bits, since a branch here would often be mispredicted.
                matches |= (run >>> target & 1) << right;
            }
            for (; matches != 0; matches &= matches - 1) {
                int right = first + Long.numberOfTrailingZeros(matches);
                int width = matchLength(runs[right]);
                if (width > bottom - top) {
                    sink.add(top, right + 1 - width, bottom, right, right);
                }
            }
        }
    }

    /** The rectangles of this width that end in this row and are higher than wide. */
    private void findTall(int bottom, int width, long[] rowSums, long[] runs) {
        int places = grid.columns() - width + 1;
        for (int first = 0; first < places; first += Long.SIZE) {
            long matches = 0;
            for (int left = first, end = Math.min(first + Long.SIZE, places); left < end; left++) {
                runs[left] = extend(runs[left], rowSums[left + width] - rowSums[left]);
                matches |= (runs[left] >>> target & 1) << left;
            }
            for (; matches != 0; matches &= matches - 1) {
                int left = first + Long.numberOfTrailingZeros(matches);
                int height = matchLength(runs[left]);
                if (height > width) {
                    sink.add(bottom + 1 - height, left, bottom, left + width - 1, left + width - 1);
                }
            }
        }
    }

    private static long extend(long runs, long sum) {
        return (runs | 1) << Math.min(sum, TOP_BIT);
    }

    /** Cells are positive, so each shorter run has its own bit below the target's: counting the bits gives the length. */
    private int matchLength(long runs) {
        return Long.bitCount(runs << (TOP_BIT - target));
    }
}
