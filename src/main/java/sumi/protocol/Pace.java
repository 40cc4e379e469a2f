package sumi.protocol;

import java.time.Duration;
import java.util.Optional;
import sumi.search.Limits;
import sumi.search.TimeControl;

/** How deep and how long the user lets the engine think. */
public record Pace(Optional<Integer> level, Optional<Duration> moveTime, Optional<Duration> gameTime) {
    public Pace {
        level.ifPresent(Limits::ofLevel);
    }

    /** The limits of a search that stands alone; empty when the user set none. */
    public Optional<Limits> limits() {
        return moveTime.<TimeControl>map(TimeControl.PerMove::new)
                .or(() -> gameTime.map(time -> new TimeControl.Game(time, Duration.ZERO)))
                .map(this::within)
                .or(() -> level.map(Limits::ofLevel));
    }

    /** The limits where no game clock runs, as for a hint. */
    public Limits offTheClock() {
        return new Pace(level, moveTime, Optional.empty()).limits().orElse(Limits.DEFAULT);
    }

    /** The user's level under a clock. */
    Limits within(TimeControl time) {
        return new Limits(level.orElse(Limits.MAX_LEVEL), time);
    }

    Pace withLevel(int newLevel) {
        return new Pace(Optional.of(newLevel), moveTime, gameTime);
    }

    /** Drops the level, which would end the search before its time. */
    Pace withMoveTime(Duration time) {
        return new Pace(Optional.empty(), Optional.of(time), gameTime);
    }
}
