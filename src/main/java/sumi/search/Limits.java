package sumi.search;

import java.time.Duration;
import sumi.io.Require;

/**
 * When a search ends: at its level or its time, whichever comes first.
 *
 * @param level the midgame depth, with an ending to match; 0 looks one move ahead and, in a game, errs like a beginner
 * @param window the final scores that must be told apart, once the search reaches the end of the game
 */
public record Limits(int level, TimeControl time, ScoreWindow window) {
    public static final int MAX_LEVEL = 60;

    /** For a user who set neither a level nor a clock. */
    public static final Limits DEFAULT = of(new TimeControl.PerMove(Duration.ofSeconds(1)));

    public Limits {
        Require.inRange("the level", level, 0, MAX_LEVEL);
    }

    public Limits(int level, TimeControl time) {
        this(level, time, ScoreWindow.WHOLE);
    }

    public static Limits ofLevel(int level) {
        return new Limits(level, new TimeControl.Unlimited());
    }

    public static Limits of(TimeControl time) {
        return new Limits(MAX_LEVEL, time);
    }
}
