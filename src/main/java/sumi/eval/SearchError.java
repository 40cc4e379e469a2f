package sumi.eval;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a shallow search's score strays from a deeper one's, which sets ProbCut's margins. It belongs to one network.
 *
 * <p>The logarithm of the standard deviation is linear in a few terms. They level off as the depths grow, so the model
 * stays sane beyond the depths that it was fitted on.
 *
 * @param midgame the coefficients of {@link #midgameTerms}
 * @param endgame the coefficients of {@link #endgameTerms}, for a deep search that reaches the end
 */
public record SearchError(List<Double> midgame, List<Double> endgame) {
    public static final int MIDGAME_TERMS = 6;
    public static final int ENDGAME_TERMS = 4;

    /** For a network whose errors have not been measured: a cautious five discs everywhere. */
    public static final SearchError UNMEASURED = new SearchError(flat(MIDGAME_TERMS), flat(ENDGAME_TERMS));

    /** Too few positions beyond this can be solved to fit on, and the error has stopped growing by then. */
    private static final int MAX_ENDGAME_EMPTIES = 24;

    public SearchError {
        midgame = List.copyOf(midgame);
        endgame = List.copyOf(endgame);
    }

    /** The standard deviation in discs. */
    public double deviation(int empties, int deep, int shallow) {
        boolean reachesEnd = deep >= empties;
        double[] terms = reachesEnd ? endgameTerms(empties, shallow) : midgameTerms(empties, deep, shallow);
        List<Double> coefficients = reachesEnd ? endgame : midgame;
        double logarithm = 0;
        for (int i = 0; i < terms.length; i++) {
            logarithm += terms[i] * coefficients.get(i);
        }
        return StrictMath.exp(logarithm);
    }

    public static double[] midgameTerms(int empties, int deep, int shallow) {
        double phase = empties / 60.0;
        return new double[] {
            1, phase, phase * phase, phase * phase * phase, sight(shallow), 1 / Math.sqrt(deep - shallow)
        };
    }

    public static double[] endgameTerms(int empties, int shallow) {
        double nearness = 10.0 / Math.min(empties, MAX_ENDGAME_EMPTIES);
        return new double[] {1, nearness, sight(shallow), nearness * sight(shallow)};
    }

    private static double sight(int depth) {
        return depth / (depth + 8.0);
    }

    private static List<Double> flat(int terms) {
        return Stream.concat(Stream.of(StrictMath.log(5)), Collections.nCopies(terms - 1, 0.0).stream())
                .toList();
    }
}
