package sumi.search;

/** The final scores, in discs, that a solve must tell apart. A result at either end means "this, or beyond". */
public record ScoreWindow(int lower, int upper) {
    public static final ScoreWindow WHOLE = new ScoreWindow(-64, 64);

    /** Tells a win from a draw, since final scores are even. */
    static final ScoreWindow WINNER = new ScoreWindow(-2, 2);

    /** The narrowest window of even scores that holds both numbers. */
    public static ScoreWindow around(double alpha, double beta) {
        int lower = Math.clamp(2 * (long) Math.floor(Math.max(alpha, -64) / 2), -64, 62);
        return new ScoreWindow(lower, Math.clamp(2 * (long) Math.ceil(Math.min(beta, 64) / 2), lower + 2, 64));
    }

    boolean isWhole() {
        return lower == WHOLE.lower && upper == WHOLE.upper;
    }
}
