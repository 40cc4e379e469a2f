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

    private static final int PER_REPLY = 2 * Score.DISC;
    private static final int PER_CORNER_REPLY = Score.DISC / 2;

    private final MidgameSearch midgame;
    private final Margins bold;

    EndgameOrder(MidgameSearch midgame, Margins bold) {
        this.midgame = midgame;
        this.bold = bold;
    }

    /** Sorts from {@code from} on. Where all moves are expected to fail, their order is worth no search. */
    void sort(MoveList list, int from, int empties, int beta, boolean expectsFailure) {
        if (list.size() - from < 2) {
            return;
        }
        int line = beta * Score.DISC;
        int depth = empties < MIN_EMPTIES_TO_SEARCH || expectsFailure ? 0 : 1 + (empties - MIN_EMPTIES_TO_SEARCH) / 2;
        midgame.evaluate(list, from);
        for (int index = from; index < list.size(); index++) {
            int square = list.square(index);
            long replies = list.replies(square);
            int score = -list.evaluation(square);
            if (depth > 0 && score > line - HOPELESS) {
                score = midgame.searchAfter(list, square, empties, depth, line - HOPELESS, Score.INFINITE, bold);
            }
            int lead = score - line;
            int worth = lead <= ENOUGH ? lead : ENOUGH + (lead - ENOUGH) / 2;
            int cost =
                    PER_REPLY * Long.bitCount(replies) + PER_CORNER_REPLY * Long.bitCount(replies & Bitboards.CORNERS);
            list.setPriority(index, worth - cost);
        }
        list.sort(from);
    }
}
