package sumi.search.exact;

/** Move order from the squares alone, for nodes too small to repay anything better. */
public final class SquareOrder {
    private static final long[] QUADRANTS = new long[64];

    static {
        for (int square = 0; square < 64; square++) {
            QUADRANTS[square] = 0x0F0F0F0FL << (square & 0b100100);
        }
    }

    private SquareOrder() {}

    /** The quarter of the board that holds a square. */
    static long quadrant(int square) {
        return QUADRANTS[square & 63];
    }

    /** The quadrants with an odd number of empty squares: who plays there first may also play there last. */
    public static long oddQuadrants(long empty) {
        long odd = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            odd ^= quadrant(Long.numberOfTrailingZeros(rest));
        }
        return odd;
    }

    /** Those of {@code squares} in {@code wanted}, or all if none is. By masks, since a branch would be a coin toss. */
    static long narrow(long squares, long wanted) {
        long found = squares & wanted;
        return found | (squares & ~((found | -found) >> 63));
    }
}
