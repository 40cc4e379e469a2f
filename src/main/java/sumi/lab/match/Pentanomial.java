package sumi.lab.match;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * How many pairs of games gave a side 0, ½, 1, 1½ and 2 points. The two games of a pair share an opening, so pairs are
 * the independent samples, and games are not.
 */
final class Pentanomial {
    static final int OUTCOMES = 5;

    private final long[] counts = new long[OUTCOMES];

    void add(int halfPoints) {
        counts[halfPoints]++;
    }

    long count(int halfPoints) {
        return counts[halfPoints];
    }

    long pairs() {
        return Arrays.stream(counts).sum();
    }

    /** The share of a pair's points that this outcome is. */
    static double score(int halfPoints) {
        return halfPoints / (OUTCOMES - 1.0);
    }

    /** Half the width of the 95 % interval, in Elo; nothing until the pairs differ, since no spread has been seen. */
    OptionalDouble eloError() {
        if (Arrays.stream(counts).filter(count -> count > 0).count() < 2) {
            return OptionalDouble.empty();
        }
        double pairs = (double) pairs();
        double mean = 0;
        for (int outcome = 0; outcome < OUTCOMES; outcome++) {
            mean += counts[outcome] * score(outcome) / pairs;
        }
        double variance = 0;
        for (int outcome = 0; outcome < OUTCOMES; outcome++) {
            variance += counts[outcome] * Math.pow(score(outcome) - mean, 2) / (pairs - 1);
        }
        return OptionalDouble.of(1.96 * Math.sqrt(variance / pairs) * Elo.slope(mean));
    }
}
