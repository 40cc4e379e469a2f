package sumi.analysis;

import java.util.Optional;
import java.util.OptionalInt;
import sumi.game.format.Problem;

/** The estimate for the position with this number in a file, beside what the file says of it. */
public record CheckedEstimate(long number, Estimate estimate, Problem problem) {
    public OptionalInt expected() {
        return problem.score();
    }

    /** The discs that the chosen move gives away, if the file has its score. */
    public Optional<Integer> loss() {
        return estimate.move().flatMap(problem::scoreOf).map(score -> expected().orElseThrow() - score);
    }
}
