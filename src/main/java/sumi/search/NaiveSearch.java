package sumi.search;

import java.util.function.ToIntFunction;
import sumi.board.ArrayBoard;
import sumi.board.Position;
import sumi.eval.Score;

/** Plain negamax on the array board, with no pruning, table or order: the oracle that every real search must equal. */
final class NaiveSearch {
    private NaiveSearch() {}

    /** The final score under perfect play, in discs. */
    static int solve(Position position) {
        return search(position, Integer.MAX_VALUE, _ -> 0) / Score.DISC;
    }

    /** The {@link Score} that {@code evaluation} gives {@code depth} moves ahead. A pass costs no depth. */
    static int search(Position position, int depth, ToIntFunction<Position> evaluation) {
        return negamax(new ArrayBoard(position), depth, evaluation);
    }

    private static int negamax(ArrayBoard board, int depth, ToIntFunction<Position> evaluation) {
        int[] moves = board.moves();
        if (moves.length == 0) {
            if (board.isOver()) {
                return board.finalScore() * Score.DISC;
            }
            board.pass();
            return -negamax(board, depth, evaluation);
        }
        if (depth == 0) {
            return evaluation.applyAsInt(board.toPosition());
        }
        int best = -Score.INFINITE;
        for (int square : moves) {
            ArrayBoard next = board.copy();
            next.play(square);
            best = Math.max(best, -negamax(next, depth - 1, evaluation));
        }
        return best;
    }
}
