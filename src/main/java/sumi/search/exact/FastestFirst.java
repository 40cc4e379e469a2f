package sumi.search.exact;

import java.util.Arrays;
import sumi.board.Bitboards;
import sumi.board.Kernels;

/**
 * The middle of the endgame ladder: moves that leave the fewest replies go first, and results go to a table small enough
 * to stay in this thread's cache. The tests are as in {@link LastMoves}.
 */
public final class FastestFirst {
    public static final int MIN_EMPTIES = 7;
    public static final int MAX_EMPTIES = 11;

    private static final int TABLE_BITS = 13;
    private static final int SLOT_WORDS = 4;
    private static final int MOVE_SLOTS = 16;

    /** A move's cost, fitted to minimise the nodes searched before a refutation is found. */
    private static final int PER_REPLY = 16;

    private static final int PER_CORNER_REPLY = 11;
    private static final int PER_LONE_HOLE_REPLY = 11;
    private static final int FOR_ODD_QUADRANT = -5;
    private static final int FOR_CORNER = -8;

    private final LastMoves lastMoves = new LastMoves();

    /** Player, opponent, lower bound and upper bound. All are proofs, so they never go stale. */
    private final long[] table = new long[SLOT_WORDS << TABLE_BITS];

    /** By empties, then by move. */
    private final long[] flips = new long[MOVE_SLOTS * MOVE_SLOTS];

    private final long[] replies = new long[MOVE_SLOTS * MOVE_SLOTS];
    private final int[] keys = new int[MOVE_SLOTS * MOVE_SLOTS];
    private long nodes;

    public long nodes() {
        return nodes + lastMoves.nodes();
    }

    public void clear() {
        Arrays.fill(table, 0);
    }

    /** For up to {@link #MAX_EMPTIES} empty squares; {@code moves} are the legal ones. */
    public int test(long player, long opponent, long moves, int empties, int beta) {
        long odd = SquareOrder.oddQuadrants(~(player | opponent));
        return empties < MIN_EMPTIES
                ? lastMoves.test(player, opponent, empties, odd, beta)
                : test(player, opponent, moves, empties, odd, beta);
    }

    private int test(long player, long opponent, long moves, int empties, long odd, int beta) {
        nodes++;
        if (moves == 0) {
            long answers = Kernels.active().mobility(opponent, player);
            return answers == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -test(opponent, player, answers, empties, odd, 1 - beta);
        }
        int slot = (int) (Bitboards.hash(player, opponent) >>> (64 - TABLE_BITS)) * SLOT_WORDS;
        if (table[slot] == player && table[slot + 1] == opponent) {
            if (table[slot + 2] >= beta) {
                return (int) table[slot + 2];
            }
            if (table[slot + 3] < beta) {
                return (int) table[slot + 3];
            }
        }
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        int best = searchMoves(player, opponent, moves, empties, odd, beta);
        table[slot] = player;
        table[slot + 1] = opponent;
        table[slot + 2] = best >= beta ? best : -64;
        table[slot + 3] = best >= beta ? 64 : best;
        return best;
    }

    private int searchMoves(long player, long opponent, long moves, int empties, long odd, int beta) {
        int from = empties * MOVE_SLOTS;
        int to = rate(player, opponent, moves, odd, from);
        int best = -64;
        for (; from < to && best < beta; to--) {
            int key = takeLeast(from, to);
            int square = key >> 8 & 63;
            long flipped = flips[key & 0xFF];
            long mover = player ^ flipped ^ (1L << square);
            long nextOdd = odd ^ SquareOrder.quadrant(square);
            int score = empties == MIN_EMPTIES
                    ? lastMoves.byParity(opponent ^ flipped, mover, replies[key & 0xFF], empties - 1, nextOdd, 1 - beta)
                    : test(opponent ^ flipped, mover, replies[key & 0xFF], empties - 1, nextOdd, 1 - beta);
            best = Math.max(best, -score);
        }
        return best;
    }

    /** Lists the moves from slot {@code from}, each key holding a cost, the square and the slot; returns the end. */
    private int rate(long player, long opponent, long moves, long odd, int from) {
        int slot = from;
        for (long rest = moves; rest != 0; rest &= rest - 1, slot++) {
            int square = Long.numberOfTrailingZeros(rest);
            long flipped = Kernels.active().flips(square, player, opponent);
            long mover = player ^ flipped ^ (1L << square);
            long answers = Kernels.active().mobility(opponent ^ flipped, mover);
            int cost = PER_REPLY * Long.bitCount(answers)
                    + PER_CORNER_REPLY * Long.bitCount(answers & Bitboards.CORNERS)
                    + PER_LONE_HOLE_REPLY * Long.bitCount(answers & ~Bitboards.neighbours(~(mover | opponent)))
                    + FOR_ODD_QUADRANT * (int) (odd >>> square & 1)
                    + FOR_CORNER * (int) (Bitboards.CORNERS >>> square & 1);
            flips[slot & 0xFF] = flipped;
            replies[slot & 0xFF] = answers;
            keys[slot & 0xFF] = cost << 14 | square << 8 | slot;
        }
        return slot;
    }

    /** Removes the least key, leaving the rest before {@code to - 1}. Minimum and maximum need no branches. */
    private int takeLeast(int from, int to) {
        int least = keys[(to - 1) & 0xFF];
        for (int slot = from; slot != to - 1; slot++) {
            int key = keys[slot & 0xFF];
            keys[slot & 0xFF] = Math.max(key, least);
            least = Math.min(key, least);
        }
        return least;
    }
}
