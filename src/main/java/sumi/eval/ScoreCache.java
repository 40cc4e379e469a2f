package sumi.eval;

import sumi.board.Bitboards;

/**
 * One thread's latest static scores. Deepening and ProbCut come back to the same positions again and again.
 *
 * <p>A slot holds a score and 48 bits of the position's hash. A mix-up is far too rare to matter, and could only misjudge
 * an estimate: no proof rests on a static score.
 */
final class ScoreCache {
    static final int MISS = Integer.MIN_VALUE;

    private static final int INDEX_BITS = 13;
    private static final int SCORE_BITS = Short.SIZE;

    private final long[] slots = new long[1 << INDEX_BITS];

    int get(long player, long opponent) {
        long hash = Bitboards.hash(player, opponent);
        long slot = slots[index(hash)];
        return (slot ^ hash << SCORE_BITS) >>> SCORE_BITS == 0 ? (short) slot : MISS;
    }

    void put(long player, long opponent, int score) {
        long hash = Bitboards.hash(player, opponent);
        slots[index(hash)] = hash << SCORE_BITS | (score & 0xFFFF);
    }

    private static int index(long hash) {
        return (int) (hash >>> (Long.SIZE - INDEX_BITS));
    }
}
