package sumi.lab.match;

import java.util.Arrays;
import sumi.io.BadInputException;

/**
 * A sequential test of whether the first engine is {@code elo0} (H0) or {@code elo1} (H1) stronger, in
 * logistic Elo.
 *
 * <p>This is the generalised test on pairs, after Michel Van den Bergh: each hypothesis is represented by the
 * distribution of pair outcomes that fits the games best while having that hypothesis's mean.
 *
 * @param alpha the chance of accepting H1 when H0 holds
 * @param beta the chance of accepting H0 when H1 holds
 */
public record Sprt(double elo0, double elo1, double alpha, double beta) {
    private static final double DEFAULT_RISK = 0.05;
    private static final double MAX_ELO = 1000;

    /** Stands in for a count of zero: a hypothesis may need an outcome that has not been seen yet. */
    private static final double UNSEEN = 1e-3;

    enum Decision {
        H0,
        H1,
        UNDECIDED
    }

    public Sprt {
        if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
            throw new BadInputException("an SPRT needs ELO0 below ELO1, both from -1000 to 1000");
        }
        if (!(alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5)) {
            throw new BadInputException("an SPRT needs ALPHA and BETA between 0 and 0.5");
        }
    }

    /** Reads {@code ELO0,ELO1} or {@code ELO0,ELO1,ALPHA,BETA}. */
    public static Sprt parse(String text) {
        try {
            double[] n = Arrays.stream(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (n.length == 2 || n.length == 4) {
                return n.length == 2
                        ? new Sprt(n[0], n[1], DEFAULT_RISK, DEFAULT_RISK)
                        : new Sprt(n[0], n[1], n[2], n[3]);
            }
        } catch (NumberFormatException _) {
            // Refused below, like a wrong count.
        }
        throw new BadInputException("'" + text + "' is not an SPRT: expected ELO0,ELO1[,ALPHA,BETA], such as 0,10");
    }

    double lowerBound() {
        return Math.log(beta / (1 - alpha));
    }

    double upperBound() {
        return Math.log((1 - beta) / alpha);
    }

    Decision verdict(Pentanomial pairs) {
        double ratio = logLikelihoodRatio(pairs);
        if (ratio >= upperBound()) {
            return Decision.H1;
        }
        return ratio <= lowerBound() ? Decision.H0 : Decision.UNDECIDED;
    }

    double logLikelihoodRatio(Pentanomial pairs) {
        double[] counts = new double[Pentanomial.OUTCOMES];
        Arrays.setAll(counts, outcome -> Math.max(UNSEEN, (double) pairs.count(outcome)));
        return misfit(counts, Elo.expectedScore(elo0)) - misfit(counts, Elo.expectedScore(elo1));
    }

    /**
     * The log-likelihood lost by insisting on this mean. The best fit divides each outcome's frequency by
     * {@code 1 + tilt * (score - mean)}; bisection finds the tilt that gives it the mean.
     */
    private static double misfit(double[] counts, double mean) {
        double low = -1 / (1 - mean);
        double high = 1 / mean;
        double loss = 0;
        for (int step = 0; step < 48; step++) {
            double tilt = (low + high) / 2;
            double excess = 0;
            loss = 0;
            for (int outcome = 0; outcome < counts.length; outcome++) {
                double distance = Pentanomial.score(outcome) - mean;
                excess += counts[outcome] * distance / (1 + tilt * distance);
                loss += counts[outcome] * Math.log1p(tilt * distance);
            }
            low = excess > 0 ? tilt : low;
            high = excess > 0 ? high : tilt;
        }
        return loss;
    }
}
