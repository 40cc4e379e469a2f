package sumi.search.exact;

import java.util.stream.Stream;
import sumi.board.Bitboards;
import sumi.board.Kernels;

/**
 * The middle of the endgame ladder: moves that leave the fewest replies go first, and results go to this thread's own
 * cache. The tests are as in {@link LastMoves}.
 */
public final class FastestFirst {
    public static final int MAX_EMPTIES = 11;

    private final LastMoves lastMoves = new LastMoves();
    private final BoundCache cache = new BoundCache(11);

    /** By empties. */
    private final Children[] levels =
            Stream.generate(Children::new).limit(MAX_EMPTIES + 1).toArray(Children[]::new);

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
                : test(player, opponent, moves, beta);
    }

    private int test(long player, long opponent, long moves, int beta) {
        nodes++;
        if (moves == 0) {
            long answers = Kernels.active().mobility(opponent, player);
            return answers == 0 ? Bitboards.finalScore(player, opponent) : -test(opponent, player, answers, 1 - beta);
        }
        int known = cache.get(player, opponent, beta);
        if (known != BoundCache.MISS) {
            return known;
        }
        int empties = Bitboards.empties(player, opponent);
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        int best = -64;
        Children children = levels[empties];
        int count = Long.bitCount(moves);
        int key = MoveRaters.active().rate(player, opponent, moves, children);
        for (int left = count; ; key = children.after(key, count)) {
            long mover = children.mover(key);
            long replies = children.replies(key);
            int score = empties - 1 == LastMoves.MAX_EMPTIES
                    ? lastMoves.lastFive(opponent & ~mover, mover, replies, 1 - beta)
                    : test(opponent & ~mover, mover, replies, 1 - beta);
            best = Math.max(best, -score);
            if (best >= beta || --left == 0) {
                break;
            }
        }
        cache.put(player, opponent, beta, best);
        return best;
    }
}
