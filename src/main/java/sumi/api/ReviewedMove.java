package sumi.api;

import sumi.analysis.MoveReview;
import sumi.board.Color;

/** The verdict on one move of a game. It is immutable. Scores are in discs for the side that made the move. */
public final class ReviewedMove {
    private final MoveReview review;

    ReviewedMove(MoveReview review) {
        this.review = review;
    }

    public String move() {
        return review.move().toString();
    }

    public boolean isByBlack() {
        return review.side() == Color.BLACK;
    }

    public double score() {
        return review.score();
    }

    /** The move itself, if none is better. */
    public String best() {
        return review.best().toString();
    }

    /** The discs that the move gave away: the best move's score less its own. */
    public double loss() {
        return review.loss();
    }

    /** Whether both scores are proved. */
    public boolean isExact() {
        return review.exact();
    }

    /** For a person to read: the form may change. */
    @Override
    public String toString() {
        return move() + " loses " + loss() + " against " + best();
    }
}
