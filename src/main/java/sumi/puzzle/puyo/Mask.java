package sumi.puzzle.puyo;

/**
 * A set of a field's cells, as 128 bits. Each column is a lane of 16 bits with the floor, level 0, in its lowest bit.
 * The spare bits of the lanes keep a shift up or down from reaching another column's cells.
 */
record Mask(long low, long high) {
    static final Mask NONE = new Mask(0, 0);

    private static final int LANE = 16;
    private static final int LANES_IN_A_WORD = Long.SIZE / LANE;
    private static final long LANE_BITS = (1L << LANE) - 1;

    static Mask cell(int column, int level) {
        long bit = 1L << (column % LANES_IN_A_WORD * LANE + level);
        return column < LANES_IN_A_WORD ? new Mask(bit, 0) : new Mask(0, bit);
    }

    /** Every cell of the lowest levels. */
    static Mask below(int level) {
        long lanes = ((1L << level) - 1) * 0x0001_0001_0001_0001L;
        return new Mask(lanes, lanes);
    }

    Mask and(Mask other) {
        return new Mask(low & other.low, high & other.high);
    }

    Mask or(Mask other) {
        return new Mask(low | other.low, high | other.high);
    }

    Mask without(Mask other) {
        return new Mask(low & ~other.low, high & ~other.high);
    }

    boolean isEmpty() {
        return (low | high) == 0;
    }

    boolean meets(Mask other) {
        return !and(other).isEmpty();
    }

    int count() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    int countIn(int column) {
        long word = column < LANES_IN_A_WORD ? low : high;
        return Long.bitCount(word >>> (column % LANES_IN_A_WORD * LANE) & LANE_BITS);
    }

    Mask up() {
        return new Mask(low << 1, high << 1);
    }

    Mask down() {
        return new Mask(low >>> 1, high >>> 1);
    }

    Mask left() {
        return new Mask(low >>> LANE | high << (Long.SIZE - LANE), high >>> LANE);
    }

    Mask right() {
        return new Mask(low << LANE, high << LANE | low >>> (Long.SIZE - LANE));
    }

    /** The places next to any of these cells, some of them outside the field. */
    Mask around() {
        return up().or(down()).or(left()).or(right());
    }

    /** One of the connected groups that these cells form. */
    Mask firstGroup() {
        Mask group = new Mask(Long.lowestOneBit(low), low == 0 ? Long.lowestOneBit(high) : 0);
        for (Mask front = group; !front.isEmpty(); group = group.or(front)) {
            front = and(front.around()).without(group);
        }
        return group;
    }

    /** The places that these cells fill once they have fallen. */
    Mask fallen() {
        return new Mask(fallen(low), fallen(high));
    }

    /** Moves the cells that are at places of {@code from}, in order, to the places of {@code to}. */
    Mask moved(Mask from, Mask to) {
        return new Mask(
                Long.expand(Long.compress(low, from.low), to.low),
                Long.expand(Long.compress(high, from.high), to.high));
    }

    private static long fallen(long word) {
        long stacks = 0;
        for (int shift = 0; shift < Long.SIZE; shift += LANE) {
            stacks |= ((1L << Long.bitCount(word >>> shift & LANE_BITS)) - 1) << shift;
        }
        return stacks;
    }
}
