package sumi.search;

import java.util.function.ToIntFunction;
import sumi.board.ArrayBoard;
import sumi.board.Position;
import sumi.eval.Score;

/** Textbook negamax on the array board, with no table, order or guess: the oracle that every real search must equal. */
final class NaiveSearch {
    private NaiveSearch() {}

    /** The final score under perfect play, in discs. */
    static int solve(Position position) {
        return search(position, Integer.MAX_VALUE, _ -> 0) / Score.DISC;
    }

    /** The {@link Score} that {@code evaluation} gives {@code depth} moves ahead. A pass costs no depth. */
    static int search(Position position, int depth, ToIntFunction<Position> evaluation) {
        return negamax(new ArrayBoard(position), depth, -Score.INFINITE, Score.INFINITE, evaluation);
    }

    private static int negamax(ArrayBoard board, int depth, int alpha, int beta, ToIntFunction<Position> evaluation) {
        int[] moves = board.moves();
        if (moves.length == 0) {
            if (board.isOver()) {
                return board.finalScore() * Score.DISC;
            }
            board.pass();
            return -negamax(board, depth, -beta, -alpha, evaluation);
        }
        if (depth == 0) {
            return evaluation.applyAsInt(board.toPosition());
        }
        int best = alpha;
        for (int i = 0; i < moves.length && best < beta; i++) {
            ArrayBoard next = board.copy();
            next.play(moves[i]);
            best = Math.max(best, -negamax(next, depth - 1, -beta, -best, evaluation));
        }
        return best;
    }
}
