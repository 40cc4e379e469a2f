package sumi.puzzle.just10;

import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/** The two scans that look at every rectangle. They differ only in how they add one up. */
final class ExhaustiveScan {
    private interface Sums {
        long of(int top, int left, int bottom, int right);
    }

    private ExhaustiveScan() {}

    static void naive(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        scan(grid, target, sink, stopped, (top, left, bottom, right) -> {
            long sum = 0;
            for (int row = top; row <= bottom; row++) {
                for (int column = left; column <= right; column++) {
                    sum += grid.at(row, column);
                }
            }
            return sum;
        });
    }

    static void prefix(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        long[][] sums = new long[grid.rows() + 1][grid.columns() + 1];
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                sums[row + 1][column + 1] =
                        grid.at(row, column) + sums[row + 1][column] + sums[row][column + 1] - sums[row][column];
            }
        }
        scan(grid, target, sink, stopped, (top, left, bottom, right) -> {
            return sums[bottom + 1][right + 1] - sums[bottom + 1][left] - sums[top][right + 1] + sums[top][left];
        });
    }

    private static void scan(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped, Sums sums) {
        for (int top = 0; top < grid.rows(); top++) {
            for (int bottom = top; bottom < grid.rows(); bottom++) {
                for (int left = 0; left < grid.columns(); left++) {
                    if (stopped.getAsBoolean()) {
                        return;
                    }
                    for (int right = left; right < grid.columns(); right++) {
                        if (sums.of(top, left, bottom, right) == target) {
                            sink.add(top, left, bottom, right, right);
                        }
                    }
                }
            }
        }
    }
}
