package sumi.search;

import sumi.board.Bitboards;
import sumi.eval.Score;

/** Orders a solver's moves. The best move to try is not the strongest, but the cheapest that is strong enough. */
final class EndgameOrder {
    /** From this many empty squares a move is scored by a search, one ply deeper for every two more. */
    private static final int MIN_EMPTIES_TO_SEARCH = 17;

    /** A move that leads by this much will most likely do, so more of a lead counts only half. */
    private static final int ENOUGH = 6 * Score.DISC;

    /** A move that trails by this much is not worth a search. */
    private static final int HOPELESS = 12 * Score.DISC;

    /** A node that trails by this much will have to try every move, so their order is not worth the network's time. */
    private static final int LOST = 10 * Score.DISC;

    /** At a node that leads by this much most moves will do, so only the cheapest few are told apart. */
    private static final int WON = 14 * Score.DISC;

    private static final int NEARLY_AS_CHEAP = 3 * Score.DISC;
    private static final int UNSCORED_WORTH = -2 * Score.DISC;

    private static final int PER_REPLY = 2 * Score.DISC;
    private static final int PER_CORNER_REPLY = Score.DISC / 2;

    private final MidgameSearch midgame;
    private final Margins orderingMargins;

    EndgameOrder(MidgameSearch midgame, Margins orderingMargins) {
        this.midgame = midgame;
        this.orderingMargins = orderingMargins;
    }

    /**
     * Sorts from {@code from} on, and gives each move its lead. Where all moves are expected to fail, their order is worth
     * no search.
     *
     * @param lead by how much the node is thought to clear {@code beta}, in {@link Score} units
     */
    void sort(MoveList list, int from, int empties, int beta, int lead, boolean expectsFailure) {
        long rivals = rivals(list, from, empties, lead);
        if (rivals != 0) {
            midgame.evaluate(list, rivals);
        }
        int line = beta * Score.DISC;
        int depth = empties < MIN_EMPTIES_TO_SEARCH || expectsFailure ? 0 : 1 + (empties - MIN_EMPTIES_TO_SEARCH) / 2;
        for (int index = from; index < list.size(); index++) {
            int square = list.square(index);
            if ((rivals >>> square & 1) == 0) {
                list.setLead(square, lead);
                list.setPriority(index, UNSCORED_WORTH - cost(list, square));
                continue;
            }
            int score = -list.evaluation(square);
            if (depth > 0 && score > line - HOPELESS) {
                score = midgame.searchAfter(
                        list, square, empties, depth, line - HOPELESS, Score.INFINITE, orderingMargins);
            }
            int ahead = score - line;
            list.setLead(square, ahead);
            list.setPriority(index, Math.min(ahead, (ahead + ENOUGH) / 2) - cost(list, square));
        }
        list.sort(from);
    }

    /** The moves whose scores could change which is tried first; none, rather than just one. */
    private static long rivals(MoveList list, int from, int empties, int lead) {
        if (lead < -LOST) {
            return 0;
        }
        long rivals = list.squares(from);
        if (lead > WON && empties < MIN_EMPTIES_TO_SEARCH) {
            int least = Integer.MAX_VALUE;
            for (int index = from; index < list.size(); index++) {
                least = Math.min(least, cost(list, list.square(index)));
            }
            for (int index = from; index < list.size(); index++) {
                int square = list.square(index);
                rivals ^= (cost(list, square) > least + NEARLY_AS_CHEAP ? 1L : 0L) << square;
            }
        }
        return Long.bitCount(rivals) < 2 ? 0 : rivals;
    }

    private static int cost(MoveList list, int square) {
        long replies = list.replies(square);
        return PER_REPLY * Long.bitCount(replies) + PER_CORNER_REPLY * Long.bitCount(replies & Bitboards.CORNERS);
    }
}
