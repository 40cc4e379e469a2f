package sumi.session;

import java.time.Duration;
import java.util.Optional;
import sumi.search.Limits;
import sumi.search.ScoreWindow;
import sumi.search.TimeControl;

/** How deep and how long the user lets the engine think. */
public record SearchSettings(
        Optional<Integer> level, Optional<Duration> moveTime, Optional<Duration> gameTime, ScoreWindow window) {
    public static final SearchSettings DEFAULT =
            new SearchSettings(Optional.empty(), Optional.empty(), Optional.empty());

    public SearchSettings {
        level.ifPresent(Limits::ofLevel);
    }

    public SearchSettings(Optional<Integer> level, Optional<Duration> moveTime, Optional<Duration> gameTime) {
        this(level, moveTime, gameTime, ScoreWindow.WHOLE);
    }

    /** The limits of a search that stands alone; empty when the user set none. */
    public Optional<Limits> limits() {
        return moveTime.<TimeControl>map(TimeControl.PerMove::new)
                .or(() -> gameTime.map(time -> new TimeControl.WholeGame(time, Duration.ZERO)))
                .or(() -> level.map(_ -> new TimeControl.Unlimited()))
                .map(this::within);
    }

    /** The limits where no game clock runs, as for a hint. */
    public Limits offTheClock() {
        return new SearchSettings(level, moveTime, Optional.empty(), window)
                .limits()
                .orElse(within(Limits.DEFAULT.time()));
    }

    /** The user's level under a clock. */
    Limits within(TimeControl time) {
        return new Limits(level.orElse(Limits.MAX_LEVEL), time, window);
    }

    public SearchSettings withLevel(int newLevel) {
        return new SearchSettings(Optional.of(newLevel), moveTime, gameTime, window);
    }

    /** Drops the level, which would end the search before its time. */
    public SearchSettings withMoveTime(Duration time) {
        return new SearchSettings(Optional.empty(), Optional.of(time), gameTime, window);
    }
}
