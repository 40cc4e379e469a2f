package sumi.search.exact;

import java.util.Arrays;

/**
 * One thread's latest proofs, few enough to stay near its core. They never go stale.
 *
 * <p>A slot holds the mover's discs, and a hash that for those discs is different for each opponent. The hash's top bits
 * choose the slot, which frees their room for the bound. So two words tell every position apart.
 */
final class BoundCache {
    static final int MISS = Integer.MIN_VALUE;

    /** The score is a word's low byte. This bit above it marks a lower bound. */
    private static final int LOWER = 1 << Byte.SIZE;

    private static final int BOUND_BITS = Byte.SIZE + 1;

    private final long[] words;
    private final int slotShift;

    /** At least {@link #BOUND_BITS} bits choose a slot. */
    BoundCache(int slotBits) {
        words = new long[2 << slotBits];
        slotShift = Long.SIZE - slotBits;
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    /** A bound that settles the test against {@code beta}, or {@link #MISS}. */
    int get(long player, long opponent, int beta) {
        long hash = hash(player, opponent);
        int slot = (int) (hash >>> slotShift) * 2;
        long word = words[slot + 1];
        if (((words[slot] ^ player) | (word ^ hash << BOUND_BITS) >>> BOUND_BITS) != 0) {
            return MISS;
        }
        int bound = (byte) word;
        return (bound >= beta) == ((word & LOWER) != 0) ? bound : MISS;
    }

    void put(long player, long opponent, int beta, int bound) {
        long hash = hash(player, opponent);
        int slot = (int) (hash >>> slotShift) * 2;
        words[slot] = player;
        words[slot + 1] = hash << BOUND_BITS | ((beta - 1 - bound) >> 31 & LOWER) | (bound & 0xFF);
    }

    /** Adding, and multiplying by an odd number, lose nothing of {@code opponent}. */
    private static long hash(long player, long opponent) {
        return (Long.reverseBytes(player * 0x9E3779B97F4A7C15L) + opponent) * 0xC2B2AE3D27D4EB4FL;
    }
}
