package sumi.session;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.search.Limits;
import sumi.search.TimeControl;

/**
 * Both players' clocks, which the session keeps since a front end need not report them. A clock is its last setting
 * less the moves of the game since, so a move that is taken back gives its time back.
 */
public final class Clocks {
    private final Map<Color, CanadianClock> lastSet = new EnumMap<>(Color.class);
    private final Map<Position, Duration> spentSinceSet = new HashMap<>();
    private final Map<Color, Duration> engineTime = new EnumMap<>(Color.class);
    private final LongSupplier nanoTime;
    private Optional<Clock> forRecord;
    private Optional<CanadianClock> users = Optional.empty();
    private Optional<CanadianClock> agreed = Optional.empty();
    private boolean frontEndKeepsTime;
    private boolean followsGameRecord;
    private boolean timesEachGame;

    /** The position whose move is being timed, for a view that shows running clocks. */
    private @Nullable Position running;

    private long runningSince;

    /** {@code gameTime} applies until a front end sets a clock. */
    Clocks(Optional<Duration> gameTime, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        forRecord = gameTime.map(time -> new Clock(time, Duration.ZERO));
        setUsersTime(gameTime);
    }

    /** {@code 4:59}. It rounds up, so that 0:00 means that the time is out. */
    public static String text(Duration left) {
        long seconds = Math.max(0, Math.ceilDiv(left.toMillis(), 1000));
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    void setUsersTime(Optional<Duration> gameTime) {
        users = gameTime.map(CanadianClock::suddenDeath);
        restart();
    }

    /** Sets the clock that each game starts with; empty for the user's own. */
    public void agree(Optional<CanadianClock> clock) {
        agreed = clock;
        restart();
    }

    /** Corrects a side's clock to what the front end says is left. */
    public void set(Color side, Duration remaining, int movesDue) {
        frontEndKeepsTime = true;
        lastSet.put(
                side,
                lastSet.getOrDefault(side, CanadianClock.suddenDeath(remaining)).setTo(remaining, movesDue));
        spentSinceSet.keySet().removeIf(position -> position.toMove() == side);
    }

    /** Set for a front end that writes the clocks, and the time of each move, into the game. Else those are only shown. */
    public void setFollowsGameRecord(boolean follows) {
        followsGameRecord = follows;
        stop();
    }

    public boolean followsGameRecord() {
        return followsGameRecord;
    }

    /** What {@link Session#startOnClocks} gives each side. */
    public Optional<Clock> forRecord() {
        return forRecord;
    }

    public void setForRecord(Optional<Clock> clock) {
        forRecord = clock;
    }

    /** The user's own clocks, which each game that is begun afresh starts on. */
    void setForEachGame(Optional<Clock> clock) {
        forRecord = clock;
        timesEachGame = clock.isPresent();
        setUsersTime(Optional.empty());
    }

    boolean timesEachGame() {
        return timesEachGame;
    }

    /** Starts the clock of the side to move, unless it is running already. The game's end stops both for good. */
    public void start(Position position) {
        if (position.isOver()) {
            setFollowsGameRecord(false);
        } else if (followsGameRecord && !isRunningIn(position)) {
            running = position;
            runningSince = nanoTime.getAsLong();
        }
    }

    public void stop() {
        running = null;
    }

    public boolean isRunningIn(Position position) {
        return position.equals(running);
    }

    /** The time spent so far on the move in this position; zero if no clock runs there. */
    public Duration spentIn(Position position) {
        return isRunningIn(position) ? Duration.ofNanos(nanoTime.getAsLong() - runningSince) : Duration.ZERO;
    }

    /** What the side's recorded clock shows at the cursor; nothing if the game has no clock, or no times to go by. */
    public Optional<Duration> left(GameCursor place, Color side) {
        if (!followsGameRecord && place.line().times().stream().allMatch(Duration::isZero)) {
            return Optional.empty();
        }
        boolean onMove = side == place.position().toMove();
        if (onMove && place.game().wasLostOnTime()) {
            return Optional.of(Duration.ZERO);
        }
        Duration spent = onMove ? spentIn(place.position()) : Duration.ZERO;
        return place.game()
                .clockLeft(side)
                .map(clock -> clock.time().minus(spent))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    /** How long the engine has thought for this side in this game, on moves that were taken back too. */
    public Duration engineTime(Color side) {
        return engineTime.getOrDefault(side, Duration.ZERO);
    }

    void newGame() {
        engineTime.clear();
        restart();
    }

    private void restart() {
        lastSet.clear();
        spentSinceSet.clear();
        frontEndKeepsTime = agreed.isPresent();
        agreed.or(() -> users).ifPresent(clock -> lastSet.putAll(Map.of(Color.BLACK, clock, Color.WHITE, clock)));
    }

    void turn(Symmetry symmetry) {
        Map<Position, Duration> before = Map.copyOf(spentSinceSet);
        spentSinceSet.clear();
        before.forEach((position, spent) -> spentSinceSet.put(symmetry.apply(position), spent));
        running = running == null ? null : symmetry.apply(running);
    }

    /** Takes an engine's move in this position off the mover's clock. */
    void charge(Position position, Duration thinking, Duration latency) {
        spentSinceSet.put(position, thinking.plus(latency));
        engineTime.merge(position.toMove(), thinking, Duration::plus);
    }

    /** The limits for the game's next move, which was asked for {@code lost} ago. */
    Limits limits(Game game, SearchSettings settings, Duration lost) {
        Color mover = game.position().toMove();
        Optional<Clock> recorded = followsGameRecord ? game.clockLeft(mover) : Optional.empty();
        int movesToEnd = game.position().empties() / 2 + 1;
        if (recorded.isPresent()) {
            Clock left = recorded.get();
            if (timesEachGame && moveTimeIsTighter(settings, left.time(), movesToEnd)) {
                return lessTimeLost(settings.offTheClock(), lost);
            }
            return settings.within(new TimeControl.WholeGame(CanadianClock.less(left.time(), lost), left.increment()));
        }
        return afterMoves(game, mover)
                .filter(clock -> frontEndKeepsTime || !moveTimeIsTighter(settings, clock.remaining(), movesToEnd))
                .map(clock -> settings.within(clock.control(lost, movesToEnd)))
                .orElseGet(() -> lessTimeLost(settings.offTheClock(), lost));
    }

    private Optional<CanadianClock> afterMoves(Game game, Color side) {
        Optional<CanadianClock> clock = Optional.ofNullable(lastSet.get(side));
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Duration spent = followsGameRecord
                    ? game.times().get(ply)
                    : spentSinceSet.get(game.positions().get(ply));
            if (spent != null && game.mover(ply) == side) {
                clock = clock.map(before -> before.afterMove(spent));
            }
        }
        return clock;
    }

    private static boolean moveTimeIsTighter(SearchSettings settings, Duration left, int movesToEnd) {
        Duration share = left.dividedBy(movesToEnd);
        return settings.moveTime().filter(time -> time.compareTo(share) < 0).isPresent();
    }

    private static Limits lessTimeLost(Limits limits, Duration lost) {
        return limits.time() instanceof TimeControl.PerMove(Duration time)
                ? new Limits(limits.level(), new TimeControl.PerMove(CanadianClock.less(time, lost)), limits.window())
                : limits;
    }
}
