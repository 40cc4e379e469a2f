package sumi.analysis;

import sumi.board.Color;
import sumi.board.Move;

/**
 * The verdict on one move. Scores are in discs for the side that made it.
 *
 * @param number as on a score sheet, where a pass takes the number of the move after it
 * @param best the move itself, if none is better
 * @param exact whether both scores are proved
 */
public record MoveReview(int number, Color side, Move move, double score, Move best, double bestScore, boolean exact) {
    /** The discs that the move gave away. */
    public double loss() {
        return bestScore - score;
    }
}
