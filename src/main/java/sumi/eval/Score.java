package sumi.eval;

/** The unit of estimates inside the engine: a 64th of a disc. */
public final class Score {
    public static final int DISC = 64;
    public static final int MAX = 64 * DISC;
    public static final int INFINITE = MAX + 1;

    private Score() {}

    public static double toDiscs(int score) {
        return (double) score / DISC;
    }
}
