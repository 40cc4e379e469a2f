package sumi.protocol;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Position;
import sumi.search.Limits;
import sumi.search.TimeControl;

/** Both players' clocks, kept by the engine itself since a front end need not report them. */
final class Clocks {
    private final Map<Color, CanadianClock> running = new EnumMap<>(Color.class);
    private final Optional<CanadianClock> own;
    private Optional<CanadianClock> agreed = Optional.empty();
    private boolean frontEndKeepsTime;

    /** {@code gameTime} applies until a front end sets a clock. */
    Clocks(Optional<Duration> gameTime) {
        own = gameTime.map(CanadianClock::suddenDeath);
        restart();
    }

    /** Sets the clock that each game starts with; empty for the user's own. */
    void agree(Optional<CanadianClock> clock) {
        agreed = clock;
        restart();
    }

    void restart() {
        running.clear();
        frontEndKeepsTime = agreed.isPresent();
        agreed.or(() -> own).ifPresent(clock -> running.putAll(Map.of(Color.BLACK, clock, Color.WHITE, clock)));
    }

    void set(Color side, Duration remaining, int movesDue) {
        frontEndKeepsTime = true;
        running.put(
                side,
                running.getOrDefault(side, CanadianClock.suddenDeath(remaining)).setTo(remaining, movesDue));
    }

    void charge(Color side, Duration spent) {
        running.computeIfPresent(side, (_, clock) -> clock.afterMove(spent));
    }

    /** The limits for a move that was asked for {@code lost} ago. */
    Limits limits(Position position, Pace pace, Duration lost) {
        CanadianClock clock = running.get(position.toMove());
        int movesToEnd = position.empties() / 2 + 1;
        if (clock == null || (!frontEndKeepsTime && moveTimeIsTighter(pace, clock, movesToEnd))) {
            return lessTimeLost(pace.offTheClock(), lost);
        }
        return pace.within(clock.control(lost, movesToEnd));
    }

    private static boolean moveTimeIsTighter(Pace pace, CanadianClock clock, int movesToEnd) {
        Duration share = clock.remaining().dividedBy(movesToEnd);
        return pace.moveTime().filter(time -> time.compareTo(share) < 0).isPresent();
    }

    private static Limits lessTimeLost(Limits limits, Duration lost) {
        return limits.time() instanceof TimeControl.PerMove(Duration time)
                ? new Limits(limits.level(), new TimeControl.PerMove(CanadianClock.less(time, lost)))
                : limits;
    }
}
