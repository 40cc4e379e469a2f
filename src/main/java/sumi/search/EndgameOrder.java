package sumi.search;

import sumi.board.Bitboards;
import sumi.eval.Evaluator;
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

    private final Evaluator evaluator;
    private final MidgameSearch midgame;
    private final Margins bold;

    EndgameOrder(Evaluator evaluator, MidgameSearch midgame, Margins bold) {
        this.evaluator = evaluator;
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
            long player = list.nextPlayer(square);
            long opponent = list.nextOpponent(square);
            int standing = list.evaluation(square);
            long replies = list.replies(square);
            int score = -standing;
            if (depth > 0 && score > line - HOPELESS) {
                evaluator.play(empties, square, list.flips(square));
                score = -midgame.search(player, opponent, standing, depth, -Score.INFINITE, HOPELESS - line, bold);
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
