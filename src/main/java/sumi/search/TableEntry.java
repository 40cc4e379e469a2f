package sumi.search;

import sumi.eval.Score;

/**
 * What the table knows of a position, packed in a {@code long}: two bounds on its score, its best move, and the thoroughness
 * of the search that found them. A search to the end has the number of empty squares as its depth.
 */
final class TableEntry {
    static final int NO_MOVE = 64;
    static final long NONE = pack(0, -Score.INFINITE, Score.INFINITE, NO_MOVE);

    private static final int RANK_BITS = 3;
    private static final int RANK_MASK = (1 << RANK_BITS) - 1;

    private TableEntry() {}

    /** A number that grows with depth first, then with caution. */
    static int thoroughness(int depth, Selectivity selectivity) {
        return depth << RANK_BITS | selectivity.rank();
    }

    /** The outcome of a fail-soft search. A search that failed low has found no best move. */
    static long of(int thoroughness, int alpha, int beta, int score, int square) {
        return pack(
                thoroughness,
                score > alpha ? score : -Score.INFINITE,
                score < beta ? score : Score.INFINITE,
                score > alpha ? square : NO_MOVE);
    }

    /** Joins a new entry to the position's old one, keeping the better bounds and the more trustworthy move. */
    static long merge(long old, long fresh) {
        if (thoroughness(fresh) < thoroughness(old)) {
            return pack(thoroughness(old), lower(old), upper(old), move(old) == NO_MOVE ? move(fresh) : move(old));
        }
        int move = move(fresh) == NO_MOVE ? move(old) : move(fresh);
        int lower = Math.max(lower(old), lower(fresh));
        int upper = Math.min(upper(old), upper(fresh));
        // Selective searches can contradict each other; the newer one then wins.
        return thoroughness(fresh) == thoroughness(old) && lower <= upper
                ? pack(thoroughness(fresh), lower, upper, move)
                : pack(thoroughness(fresh), lower(fresh), upper(fresh), move);
    }

    /** Whether its search was at least as deep and as cautious. So a selective entry never answers an exact probe. */
    static boolean serves(long entry, int thoroughness) {
        return thoroughness(entry) >= thoroughness && (thoroughness(entry) & RANK_MASK) >= (thoroughness & RANK_MASK);
    }

    static int lower(long entry) {
        return (short) entry;
    }

    static int upper(long entry) {
        return (short) (entry >>> 16);
    }

    static int move(long entry) {
        return (int) (entry >>> 32) & 0xFF;
    }

    /** The move as a bitboard; empty when there is none. */
    static long moveBit(long entry) {
        return move(entry) == NO_MOVE ? 0 : 1L << move(entry);
    }

    static int thoroughness(long entry) {
        return (int) (entry >>> 40) & 0xFFFF;
    }

    /** The top byte belongs to the table, which notes there which search wrote the entry. */
    static int generation(long entry) {
        return (int) (entry >>> 56);
    }

    static long withGeneration(long entry, int generation) {
        return entry | (long) generation << 56;
    }

    private static long pack(int thoroughness, int lower, int upper, int move) {
        return (long) thoroughness << 40 | (long) move << 32 | (upper & 0xFFFFL) << 16 | (lower & 0xFFFFL);
    }
}
