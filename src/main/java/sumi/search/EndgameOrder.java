package sumi.search;

import sumi.board.Bitboards;
import sumi.eval.Evaluator;
import sumi.eval.Score;

/** Orders a solver's moves. The best move to try is not the strongest, but the cheapest that is strong enough. */
final class EndgameOrder {
    private static final int SEARCH_FROM = Tune.get("osearch", 17);
    private static final int SEARCH_STEP = Tune.get("ostep", 2);
    private static final int ENOUGH = Tune.get("enough", 6) * Score.DISC;
    private static final int SURPLUS = Tune.get("surplus", 8);
    private static final int REPLY = Tune.get("reply", 128);
    private static final int CORNER = Tune.get("corner", 32);
    private static final int HOPELESS = Tune.get("hopeless", 12) * Score.DISC;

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
        int depth = empties < SEARCH_FROM || expectsFailure ? 0 : 1 + (empties - SEARCH_FROM) / SEARCH_STEP;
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
            int worth = lead <= ENOUGH ? lead : ENOUGH + (lead - ENOUGH) * SURPLUS / 16;
            list.setPriority(
                    index,
                    worth - REPLY * Long.bitCount(replies) - CORNER * Long.bitCount(replies & Bitboards.CORNERS));
        }
        list.sort(from);
    }
}
