package sumi.analysis;

import java.time.Duration;
import java.util.Optional;
import sumi.search.Limits;
import sumi.search.TimeControl;

/**
 * How hard a review looks.
 *
 * @param limits of the search in each position that is not solved
 * @param exactEmpties positions with at most this many empty squares are solved, whatever the limits
 */
public record ReviewSettings(Limits limits, int exactEmpties) {
    public static final ReviewSettings DEFAULT = new ReviewSettings(Limits.ofLevel(14), 20);

    /** Beyond this, each level also starts the exact ending sooner, which costs far more. */
    private static final int MAX_LEVEL_FOR_LONG_STEP = 16;

    /** With the user's limits, if there are any. */
    public static ReviewSettings of(Optional<Limits> limits) {
        return new ReviewSettings(limits.orElse(DEFAULT.limits), DEFAULT.exactEmpties);
    }

    public static ReviewSettings atLevel(int level) {
        return of(Optional.of(Limits.ofLevel(level)));
    }

    /** The limits of the second search, of a move that seems to lose. It takes about five times as long. */
    Limits deeper() {
        int step = limits.level() <= MAX_LEVEL_FOR_LONG_STEP ? 4 : 2;
        TimeControl time = limits.time() instanceof TimeControl.PerMove(Duration each)
                ? new TimeControl.PerMove(each.multipliedBy(4))
                : limits.time();
        return new Limits(Math.min(Limits.MAX_LEVEL, limits.level() + step), time, limits.window());
    }

    public ReviewSettings solvingFrom(int empties) {
        return new ReviewSettings(limits, empties);
    }
}
