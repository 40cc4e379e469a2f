package sumi.gui;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Clock;
import sumi.game.GameCursor;
import sumi.game.Result;

/**
 * The window's clocks. The game's record has the time that each side started with and what each move took, so all that
 * is kept here is how long the move under way has taken.
 */
final class GameClocks {
    private final LongSupplier nanoTime;
    private Optional<Clock> setting;
    private boolean timesThisGame;
    private @Nullable Position running;
    private long since;

    GameClocks(Optional<Clock> setting, LongSupplier nanoTime) {
        this.setting = setting;
        this.nanoTime = nanoTime;
    }

    /** What each side of a new game gets. */
    Optional<Clock> setting() {
        return setting;
    }

    void set(Optional<Clock> newSetting) {
        setting = newSetting;
    }

    /** Puts the game on the clocks that are set, or on none. */
    GameCursor time(GameCursor game) {
        timesThisGame = setting.isPresent();
        stop();
        return game.withInfo(info -> info.withClocks(setting.orElse(null), setting.orElse(null)));
    }

    /** For a game that is only looked at: its record's clocks are shown, but do not run. */
    void leaveUntimed() {
        timesThisGame = false;
        stop();
    }

    boolean timesThisGame() {
        return timesThisGame;
    }

    /** Starts the clock of the side to move, unless it is running already. The game's end stops both for good. */
    void start(Position position) {
        if (position.isOver()) {
            leaveUntimed();
        } else if (timesThisGame && !position.equals(running)) {
            running = position;
            since = nanoTime.getAsLong();
        }
    }

    void stop() {
        running = null;
    }

    void turn(Symmetry symmetry) {
        running = running == null ? null : symmetry.apply(running);
    }

    boolean isRunningIn(Position position) {
        return position.equals(running);
    }

    /** The time spent on the move in this position; zero if no clock runs there. */
    Duration spentIn(Position position) {
        return isRunningIn(position) ? Duration.ofNanos(nanoTime.getAsLong() - since) : Duration.ZERO;
    }

    /** What the side's clock shows at the cursor; nothing if the game has no clock, or no times to go by. */
    Optional<Duration> left(GameCursor place, Color side) {
        if (!timesThisGame && place.line().times().stream().allMatch(Duration::isZero)) {
            return Optional.empty();
        }
        boolean onMove = side == place.position().toMove();
        Result result = place.game().info().result();
        if (onMove && result != null && result.ending() == Result.Ending.TIMEOUT) {
            return Optional.of(Duration.ZERO);
        }
        Duration spent = onMove ? spentIn(place.position()) : Duration.ZERO;
        return place.game()
                .clockLeft(side)
                .map(clock -> clock.time().minus(spent))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }
}
