package sumi.session;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.TimeControl;

/**
 * Both players' clocks, which the session keeps since a front end need not report them. A clock is its last setting
 * less the moves of the game since, so a move that is taken back gives its time back.
 */
public final class Clocks {
    private final Map<Color, CanadianClock> lastSet = new EnumMap<>(Color.class);
    private final Map<Position, Duration> spentSinceSet = new HashMap<>();
    private Optional<CanadianClock> users = Optional.empty();
    private Optional<CanadianClock> agreed = Optional.empty();
    private boolean frontEndKeepsTime;
    private boolean followsGameRecord;

    /** {@code gameTime} applies until a front end sets a clock. */
    Clocks(Optional<Duration> gameTime) {
        setUsersTime(gameTime);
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

    /** For a front end that writes the clocks, and the time of each move, into the game. */
    public void followGameRecord() {
        followsGameRecord = true;
    }

    void restart() {
        lastSet.clear();
        spentSinceSet.clear();
        frontEndKeepsTime = agreed.isPresent();
        agreed.or(() -> users).ifPresent(clock -> lastSet.putAll(Map.of(Color.BLACK, clock, Color.WHITE, clock)));
    }

    void turn(Symmetry symmetry) {
        Map<Position, Duration> before = Map.copyOf(spentSinceSet);
        spentSinceSet.clear();
        before.forEach((position, spent) -> charge(symmetry.apply(position), spent));
    }

    void charge(Position position, Duration spent) {
        spentSinceSet.put(position, spent);
    }

    /** The limits for the game's next move, which was asked for {@code lost} ago. */
    Limits limits(Game game, SearchSettings settings, Duration lost) {
        Color mover = game.position().toMove();
        Optional<Clock> recorded = followsGameRecord ? game.clockLeft(mover) : Optional.empty();
        if (recorded.isPresent()) {
            Clock left = recorded.get();
            return settings.within(new TimeControl.WholeGame(CanadianClock.less(left.time(), lost), left.increment()));
        }
        int movesToEnd = game.position().empties() / 2 + 1;
        return running(game, mover)
                .filter(clock -> frontEndKeepsTime || !moveTimeIsTighter(settings, clock, movesToEnd))
                .map(clock -> settings.within(clock.control(lost, movesToEnd)))
                .orElseGet(() -> lessTimeLost(settings.offTheClock(), lost));
    }

    private Optional<CanadianClock> running(Game game, Color side) {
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

    private static boolean moveTimeIsTighter(SearchSettings settings, CanadianClock clock, int movesToEnd) {
        Duration share = clock.remaining().dividedBy(movesToEnd);
        return settings.moveTime().filter(time -> time.compareTo(share) < 0).isPresent();
    }

    private static Limits lessTimeLost(Limits limits, Duration lost) {
        return limits.time() instanceof TimeControl.PerMove(Duration time)
                ? new Limits(limits.level(), new TimeControl.PerMove(CanadianClock.less(time, lost)))
                : limits;
    }
}
