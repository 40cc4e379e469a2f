package sumi.search.exact;

import sumi.board.Bitboards;

/**
 * Move order from the squares alone, for nodes too small to repay anything better. A list of squares is packed in a
 * {@code long}, a byte each, with the first one lowest.
 */
final class SquareOrder {
    private static final long[] NEIGHBOURS = new long[64];

    /** 0 for a corner, 1 for the rest of an edge, and 2 inside. */
    private static final byte[] INWARDNESS = new byte[64];

    static {
        for (int square = 0; square < 64; square++) {
            NEIGHBOURS[square] = Bitboards.neighbours(1L << square);
            INWARDNESS[square] = (byte) (2 - (Bitboards.EDGES >>> square & 1) - (Bitboards.CORNERS >>> square & 1));
        }
    }

    private SquareOrder() {}

    /**
     * Lists up to five empty squares by how little they open to the opponent: lone holes first, then by their empty
     * neighbours and their distance from a corner. The order stays good as they fill, so it serves to the game's end.
     */
    static long sorted(long empty) {
        long squares = 0;
        // Each square sets a bit in the byte for its cost, so reading the bits in turn sorts them with no comparisons.
        long byCost = 0;
        int index = 0;
        for (long rest = empty; rest != 0; rest &= rest - 1, index++) {
            int square = Long.numberOfTrailingZeros(rest) & 63;
            int neighbours = Long.bitCount(NEIGHBOURS[square] & empty);
            int cost = (neighbours + INWARDNESS[square]) & (-neighbours >> 31);
            byCost |= 1L << (cost * Byte.SIZE + index);
            squares |= (long) square << (index * Byte.SIZE);
        }
        long sorted = 0;
        for (int shift = 0; byCost != 0; byCost &= byCost - 1, shift += Byte.SIZE) {
            sorted |= (long) at(squares, Long.numberOfTrailingZeros(byCost) & 7) << shift;
        }
        return sorted;
    }

    static int at(long squares, int index) {
        return (int) (squares >>> (index * Byte.SIZE)) & 63;
    }

    static long without(long squares, int index) {
        long before = (1L << (index * Byte.SIZE)) - 1;
        return (squares & before) | (squares >>> Byte.SIZE & ~before);
    }
}
