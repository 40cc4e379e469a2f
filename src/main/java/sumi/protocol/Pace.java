package sumi.protocol;

import java.time.Duration;
import java.util.Optional;
import sumi.io.BadInputException;
import sumi.search.Limits;
import sumi.search.TimeControl;

/** How deep and how long the user lets the engine think. */
public record Pace(Optional<Integer> level, Optional<Duration> moveTime, Optional<Duration> gameTime) {
    public Pace {
        if (level.isPresent() && (level.get() < 0 || level.get() > Limits.MAX_LEVEL)) {
            throw new BadInputException("the level must be from 0 to " + Limits.MAX_LEVEL + ", not " + level.get());
        }
    }

    /** The limits of a search that stands alone; empty when the user set none. */
    public Optional<Limits> limits() {
        return moveTime.<TimeControl>map(TimeControl.PerMove::new)
                .or(() -> gameTime.map(time -> new TimeControl.Game(time, Duration.ZERO)))
                .map(this::within)
                .or(() -> level.map(Limits::ofLevel));
    }

    /** The user's level under a clock. */
    Limits within(TimeControl time) {
        return new Limits(level.orElse(Limits.MAX_LEVEL), time);
    }
}
