package sumi.puzzle.just10;

import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/** Slides a window along each strip. The sum must grow with the window, so no cell may be negative. */
final class WindowScan {
    private WindowScan() {}

    static void everyStrip(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        Strips.forEach(grid, stopped, (top, bottom, sums) -> {
            slide(top, bottom, sums, target, sink);
            return true;
        });
    }

    /** Leaves out the strips so tall that each column alone is over the target. */
    static void lowStrips(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        Strips.forEach(grid, stopped, (top, bottom, sums) -> {
            slide(top, bottom, sums, target, sink);
            return anyColumnWithin(sums, target);
        });
    }

    private static void slide(int top, int bottom, long[] sums, long target, RectangleSink sink) {
        // A window has the right sum when it ends at a boundary b with reached <= b < exceeded.
        int reached = 0;
        int exceeded = 0;
        for (int left = 0; left < sums.length - 1; left++) {
            long wanted = sums[left] + target;
            reached = Math.max(reached, left + 1);
            while (reached < sums.length && sums[reached] < wanted) {
                reached++;
            }
            if (reached < sums.length && sums[reached] == wanted) {
                exceeded = Math.max(exceeded, reached);
                while (exceeded < sums.length && sums[exceeded] == wanted) {
                    exceeded++;
                }
                sink.add(top, left, bottom, reached - 1, exceeded - 2);
            }
        }
    }

    private static boolean anyColumnWithin(long[] sums, long target) {
        for (int column = 0; column < sums.length - 1; column++) {
            if (sums[column + 1] - sums[column] <= target) {
                return true;
            }
        }
        return false;
    }
}
