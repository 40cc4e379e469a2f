package sumi.search.exact;

import sumi.board.Bitboards;
import sumi.board.Kernels;

/**
 * The middle of the endgame ladder: moves that leave the fewest replies go first, and results go to this thread's own
 * cache. The tests are as in {@link LastMoves}.
 */
public final class FastestFirst {
    public static final int MAX_EMPTIES = 11;

    /** A move's cost, fitted to minimise the nodes searched before a refutation is found. */
    private static final int PER_REPLY = 4;

    private static final int PER_CORNER_REPLY = 3;
    private static final int PER_LONE_HOLE_REPLY = 3;
    private static final int FOR_EVEN_QUADRANT = 1;
    private static final int FOR_NO_CORNER = 2;

    /** Leaves room in a {@code long} for every move to cost this much. */
    private static final int MAX_COST = Long.SIZE - MAX_EMPTIES;

    /** Two for each place in a node's order: the mover's discs after the move, and the replies to it. */
    private static final int WORDS_A_NODE = 2 * Long.SIZE;

    private final LastMoves lastMoves = new LastMoves();
    private final BoundCache cache = new BoundCache(11);

    /** By empties. */
    private final long[] children = new long[(MAX_EMPTIES + 1) * WORDS_A_NODE];

    private long nodes;

    public long nodes() {
        return nodes + lastMoves.nodes();
    }

    public void clear() {
        cache.clear();
        lastMoves.clear();
    }

    /** For up to {@link #MAX_EMPTIES} empty squares; {@code moves} are the legal ones. */
    public int test(long player, long opponent, long moves, int empties, int beta) {
        return empties <= LastMoves.MAX_EMPTIES
                ? lastMoves.test(player, opponent, moves, empties, beta)
                : test(player, opponent, moves, SquareOrder.oddQuadrants(~(player | opponent)), beta);
    }

    private int test(long player, long opponent, long moves, long odd, int beta) {
        nodes++;
        if (moves == 0) {
            long answers = Kernels.active().mobility(opponent, player);
            return answers == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -test(opponent, player, answers, odd, 1 - beta);
        }
        int known = cache.get(player, opponent, beta);
        if (known != BoundCache.MISS) {
            return known;
        }
        long empty = ~(player | opponent);
        int empties = Long.bitCount(empty);
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        int best = -64;
        int from = empties * WORDS_A_NODE;
        for (long order = rate(player, opponent, moves, odd, from); order != 0 && best < beta; order &= order - 1) {
            int at = from + 2 * Long.numberOfTrailingZeros(order);
            long mover = children[at];
            long replies = children[at + 1];
            long nextOdd = odd ^ SquareOrder.quadrant(Long.numberOfTrailingZeros(mover & empty));
            int score = empties - 1 == LastMoves.MAX_EMPTIES
                    ? lastMoves.lastFive(opponent & ~mover, mover, replies, 1 - beta)
                    : test(opponent & ~mover, mover, replies, nextOdd, 1 - beta);
            best = Math.max(best, -score);
        }
        cache.put(player, opponent, beta, best);
        return best;
    }

    /**
     * Plays each move into {@link #children}, at the place that its cost names or the next free one. Returns the places
     * taken, a bit each, so there is nothing to sort.
     */
    private long rate(long player, long opponent, long moves, long odd, int from) {
        long order = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            // Before the kernel's calls, as the JIT inlines little once it has been through vector code.
            long besideEmpty = Bitboards.neighbours(~(player | opponent | move));
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(rest), player, opponent);
            long mover = player ^ flips ^ move;
            long replies = Kernels.active().mobility(opponent ^ flips, mover);
            int cost = PER_REPLY * Long.bitCount(replies)
                    + PER_CORNER_REPLY * Long.bitCount(replies & Bitboards.CORNERS)
                    + PER_LONE_HOLE_REPLY * Long.bitCount(replies & ~besideEmpty)
                    + FOR_EVEN_QUADRANT * Long.bitCount(move & ~odd)
                    + FOR_NO_CORNER * Long.bitCount(move & ~Bitboards.CORNERS);
            // The carry runs up through the places that are taken.
            long place = (order + (1L << Math.min(cost, MAX_COST))) & ~order;
            int at = from + 2 * Long.numberOfTrailingZeros(place);
            children[at] = mover;
            children[at + 1] = replies;
            order |= place;
        }
        return order;
    }
}
