package sumi.lab.match;

/** The logistic Elo scale. A score is a share of the points, from 0 to 1. */
final class Elo {
    private static final double SCALE = 400 / Math.log(10);

    private Elo() {}

    static double expectedScore(double elo) {
        return 1 / (1 + Math.exp(-elo / SCALE));
    }

    /** All or none of the points would be infinite, so such a result is rated as if one more game had been drawn. */
    static double of(double score, int games) {
        double least = 0.5 / (games + 1);
        double finite = Math.clamp(score, least, 1 - least);
        return SCALE * Math.log(finite / (1 - finite));
    }

    /** Elo per unit of score, near this score. */
    static double slope(double score) {
        return SCALE / (score * (1 - score));
    }
}
