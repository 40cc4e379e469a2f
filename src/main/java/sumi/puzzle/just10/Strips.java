package sumi.puzzle.just10;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/** Reduces the search to one dimension: each pair of rows bounds a strip, whose columns add up to one number each. */
final class Strips {
    interface StripVisitor {
        /**
         * Returns whether to go on to the taller strips with this top.
         *
         * @param sums for each boundary between columns, from the left edge to the right, the sum of the strip up to it
         */
        boolean visit(int top, int bottom, long[] sums);
    }

    private Strips() {}

    static void forEach(Grid grid, BooleanSupplier stopped, StripVisitor visitor) {
        long[] sums = new long[grid.columns() + 1];
        for (int top = 0; top < grid.rows(); top++) {
            Arrays.fill(sums, 0);
            for (int bottom = top; bottom < grid.rows() && !stopped.getAsBoolean(); bottom++) {
                addRow(grid, bottom, sums);
                if (!visitor.visit(top, bottom, sums)) {
                    break;
                }
            }
        }
    }

    private static void addRow(Grid grid, int row, long[] sums) {
        long sum = 0;
        for (int column = 0; column < grid.columns(); column++) {
            sum += grid.at(row, column);
            sums[column + 1] += sum;
        }
    }
}
