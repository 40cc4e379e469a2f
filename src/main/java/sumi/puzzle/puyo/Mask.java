package sumi.puzzle.puyo;

/**
 * A set of a field's cells, as 128 bits. Each column is a lane of 16 bits with the floor, level 0, in its lowest bit.
 * The spare bits of the lanes keep a shift up or down from reaching another column's cells.
 */
public record Mask(long low, long high) {
    private static final int LANE = 16;
    private static final int LANES_IN_A_WORD = Long.SIZE / LANE;
    private static final long LANE_BITS = (1L << LANE) - 1;
    private static final long LANE_BOTTOMS = 0x0001_0001_0001_0001L;
    private static final long LANE_TOPS = LANE_BOTTOMS << (LANE - 1);

    static Mask cell(int column, int level) {
        long bit = 1L << (column % LANES_IN_A_WORD * LANE + level);
        return new Mask(column < LANES_IN_A_WORD ? bit : 0, column < LANES_IN_A_WORD ? 0 : bit);
    }

    /** Every cell of the lowest levels. */
    static Mask below(int level) {
        long lanes = ((1L << level) - 1) * LANE_BOTTOMS;
        return new Mask(lanes, lanes);
    }

    public Mask and(Mask other) {
        return new Mask(low & other.low, high & other.high);
    }

    Mask or(Mask other) {
        return new Mask(low | other.low, high | other.high);
    }

    public Mask without(Mask other) {
        return new Mask(low & ~other.low, high & ~other.high);
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public boolean meets(Mask other) {
        return !and(other).isEmpty();
    }

    public int count() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    int countIn(int column) {
        long word = column < LANES_IN_A_WORD ? low : high;
        return Long.bitCount(word >>> (column % LANES_IN_A_WORD * LANE) & LANE_BITS);
    }

    /** A bit for each column that has any of these cells, the leftmost lowest. */
    int columns() {
        return (usedLanes(low) | usedLanes(high) << LANES_IN_A_WORD) & ((1 << Field.WIDTH) - 1);
    }

    Mask up() {
        return new Mask(low << 1, high << 1);
    }

    /** The places next to any of these cells, some of them outside the field. */
    Mask around() {
        return new Mask(around(low, 0, high), around(high, low, 0));
    }

    /** One of the connected groups that these cells form. */
    public Mask firstGroup() {
        long groupLow = Long.lowestOneBit(low);
        long groupHigh = low == 0 ? Long.lowestOneBit(high) : 0;
        while (true) {
            long frontLow = around(groupLow, 0, groupHigh) & low & ~groupLow;
            long frontHigh = around(groupHigh, groupLow, 0) & high & ~groupHigh;
            if ((frontLow | frontHigh) == 0) {
                return new Mask(groupLow, groupHigh);
            }
            groupLow |= frontLow;
            groupHigh |= frontHigh;
        }
    }

    /** One word of a mask moved a column to the left, given the word of the columns after it. */
    static long left(long word, long after) {
        return word >>> LANE | after << (Long.SIZE - LANE);
    }

    /** One word of a mask moved a column to the right, given the word of the columns before it. */
    static long right(long word, long before) {
        return word << LANE | before >>> (Long.SIZE - LANE);
    }

    /** The places that one word's cells fill once they have fallen. */
    static long fallen(long word) {
        long stacks = 0;
        for (int shift = 0; shift < Long.SIZE; shift += LANE) {
            stacks |= ((1L << Long.bitCount(word >>> shift & LANE_BITS)) - 1) << shift;
        }
        return stacks;
    }

    private static long around(long word, long before, long after) {
        return word << 1 | word >>> 1 | left(word, after) | right(word, before);
    }

    /** Adding ones to all lower bits of a lane carries into its top bit unless the lane is empty. */
    private static int usedLanes(long word) {
        return (int) Long.compress(word + ~LANE_TOPS, LANE_TOPS);
    }
}
