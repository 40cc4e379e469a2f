package sumi.analysis;

import java.util.Optional;
import sumi.search.Limits;

/**
 * How hard a review looks.
 *
 * @param limits of the search in each position that is not solved
 * @param exactEmpties positions with at most this many empty squares are solved, whatever the limits
 */
public record ReviewSettings(Limits limits, int exactEmpties) {
    public static final ReviewSettings DEFAULT = new ReviewSettings(Limits.ofLevel(14), 20);

    /** With the user's limits, if there are any. */
    public static ReviewSettings of(Optional<Limits> limits) {
        return new ReviewSettings(limits.orElse(DEFAULT.limits), DEFAULT.exactEmpties);
    }

    public static ReviewSettings atLevel(int level) {
        return of(Optional.of(Limits.ofLevel(level)));
    }

    public ReviewSettings solvingFrom(int empties) {
        return new ReviewSettings(limits, empties);
    }
}
