package sumi.puzzle.just10;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import sumi.puzzle.grid.Grid;

/**
 * The scan for any grid. A rectangle is two boundaries of a strip whose prefix sums differ by the target, so the
 * boundaries are hashed by their sums, and those with equal sums are chained from left to right.
 */
final class HashScan {
    /** Marks the end of a chain. Boundary 0 is the leftmost, so no link ever leads to it. */
    private static final int NONE = 0;

    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;
    private static final int SLOTS_PER_BOUNDARY = 8;

    private final long target;
    private final int columns;
    private final int[] table;
    private final int hashShift;

    /** For each boundary, the first to its right that closes a rectangle with it. */
    private final int[] firstEnd;

    /** For each boundary, the next to its right with the same sum. */
    private final int[] next;

    private HashScan(int columns, long target) {
        this.target = target;
        this.columns = columns;
        this.table = new int[Integer.highestOneBit(columns * SLOTS_PER_BOUNDARY)];
        this.hashShift = Long.SIZE - Integer.numberOfTrailingZeros(table.length);
        this.firstEnd = new int[columns + 1];
        this.next = new int[columns + 1];
    }

    static void list(Grid grid, long target, RectangleSink sink, BooleanSupplier stopped) {
        HashScan scan = new HashScan(grid.columns(), target);
        Strips.forEach(grid, stopped, (top, bottom, sums) -> {
            scan.link(sums);
            for (int left = 0; left < scan.columns; left++) {
                for (int end = scan.firstEnd[left]; end != NONE; end = scan.next[end]) {
                    sink.add(top, left, bottom, end - 1, end - 1);
                }
            }
            return true;
        });
    }

    /** Counts along the chains instead of walking them, so the time does not depend on how many rectangles there are. */
    static void count(Grid grid, long target, CornerCoverage coverage, BooleanSupplier stopped) {
        HashScan scan = new HashScan(grid.columns(), target);
        int[] chainLengths = new int[grid.columns() + 1];
        int[] starts = new int[grid.columns() + 1];
        int[] ends = new int[grid.columns() + 1];
        Strips.forEach(grid, stopped, (top, bottom, sums) -> {
            scan.link(sums);
            scan.countStarts(chainLengths, starts);
            scan.countEnds(ends);
            coverage.addStrip(top, bottom, starts, ends);
            return true;
        });
    }

    private void link(long[] sums) {
        Arrays.fill(table, NONE);
        for (int boundary = columns; boundary > 0; boundary--) {
            int slot = slotOf(sums[boundary], sums);
            next[boundary] = table[slot];
            table[slot] = boundary;
            firstEnd[boundary - 1] = table[slotOf(sums[boundary - 1] + target, sums)];
        }
    }

    private int slotOf(long sum, long[] sums) {
        int slot = (int) ((sum * GOLDEN_RATIO) >>> hashShift);
        while (table[slot] != NONE && sums[table[slot]] != sum) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void countStarts(int[] chainLengths, int[] starts) {
        for (int boundary = columns; boundary > 0; boundary--) {
            chainLengths[boundary] = 1 + chainLengths[next[boundary]];
            starts[boundary - 1] = chainLengths[firstEnd[boundary - 1]];
        }
    }

    /** A left edge that pairs with one boundary pairs with the rest of its chain too. */
    private void countEnds(int[] ends) {
        Arrays.fill(ends, 0);
        for (int boundary = 1; boundary <= columns; boundary++) {
            ends[firstEnd[boundary - 1]]++;
            ends[next[boundary]] += ends[boundary];
        }
        ends[NONE] = 0;
    }
}
