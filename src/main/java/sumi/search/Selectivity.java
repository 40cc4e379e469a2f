package sumi.search;

/** How readily a search cuts lines that a shallower search finds hopeless. From the most selective to none at all. */
public enum Selectivity {
    P73(0, 73, 1.1),
    P87(1, 87, 1.5),
    P95(2, 95, 2.0),
    P99(3, 99, 2.6),
    NONE(4, 100, Double.POSITIVE_INFINITY);

    private final int rank;
    private final int confidence;
    private final double deviations;

    Selectivity(int rank, int confidence, double deviations) {
        this.rank = rank;
        this.confidence = confidence;
        this.deviations = deviations;
    }

    /** Rises with caution: a result serves any search of the same or a lower rank. */
    int rank() {
        return rank;
    }

    /** How often, in percent, the deep score lies within the margin of the shallow one. */
    int confidence() {
        return confidence;
    }

    /** The margin, in standard deviations. */
    double deviations() {
        return deviations;
    }
}
