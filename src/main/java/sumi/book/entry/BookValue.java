package sumi.book.entry;

import sumi.eval.Score;

/**
 * A score for the side to move, and how far from the truth it may be. Both are in {@link Score} units.
 *
 * @param deviation a standard deviation; 0 only if the score is proved
 */
public record BookValue(int score, int deviation) {
    /** A search at level 16 errs by this many discs at the start. */
    private static final double FIRST_ERROR = 0.7;

    /** The error grows with the cube of the moves played: by this many discs half-way through the game, up to a limit. */
    private static final double ERROR_ADDED_HALFWAY = 1.2;

    private static final double LARGEST_ERROR = 2.1;

    /** Depth removes little of the error: it falls with this power of the level. */
    private static final double LEVEL_EXPONENT = 0.2;

    public static BookValue proved(int score) {
        return new BookValue(score, 0);
    }

    /** A search's score. Its error follows how far Sumi's searches stray from known values. */
    public static BookValue searched(int score, int level, int empties) {
        double halves = (60 - empties) / 30.0;
        double error =
                Math.clamp(FIRST_ERROR + ERROR_ADDED_HALFWAY * halves * halves * halves, FIRST_ERROR, LARGEST_ERROR);
        return estimated(score, Score.DISC * error * StrictMath.pow(16.0 / Math.max(1, level), LEVEL_EXPONENT));
    }

    static BookValue estimated(double score, double deviation) {
        return new BookValue(
                Math.clamp(Math.round(score), -Score.MAX, Score.MAX), Math.clamp(Math.round(deviation), 1, Score.MAX));
    }

    public boolean exact() {
        return deviation == 0;
    }

    public BookValue negated() {
        return new BookValue(-score, deviation);
    }
}
