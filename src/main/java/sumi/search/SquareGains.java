package sumi.search;

import java.util.Arrays;

/**
 * What playing on each square has lately done to the static score. Neighbouring nodes are much alike, so this foretells a
 * move's worth for far less than evaluating it costs.
 */
final class SquareGains {
    /** By the parity of the empty squares, which stands for the mover, then by square. */
    private final int[] gains = new int[2 * 64];

    void clear() {
        Arrays.fill(gains, 0);
    }

    void record(int empties, int square, int gain) {
        int index = index(empties, square);
        gains[index] = (gains[index] + gain) >> 1;
    }

    /** The most promising of some moves. */
    int best(int empties, long moves) {
        int best = Integer.MIN_VALUE;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            best = Math.max(best, gains[index(empties, square)] << 6 | square);
        }
        return best & 63;
    }

    private static int index(int empties, int square) {
        return (empties & 1) << 6 | (square & 63);
    }
}
