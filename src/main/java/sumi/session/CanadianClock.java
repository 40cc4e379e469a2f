package sumi.session;

import java.time.Duration;
import sumi.search.TimeControl;

/**
 * One player's clock: main time, then Canadian periods of {@code period} for each {@code periodMoves} moves.
 *
 * @param remaining of the main time, or of the period
 * @param movesDue in this period; 0 during main time
 * @param periodMoves 0 when the game is lost as the main time ends
 */
public record CanadianClock(Duration remaining, int movesDue, Duration period, int periodMoves) {
    public static CanadianClock of(Duration main, Duration period, int periodMoves) {
        return main.isZero() && periodMoves > 0
                ? new CanadianClock(period, periodMoves, period, periodMoves)
                : new CanadianClock(main, 0, period, periodMoves);
    }

    static CanadianClock suddenDeath(Duration time) {
        return of(time, Duration.ZERO, 0);
    }

    /** The clock set to what a front end reports. */
    CanadianClock setTo(Duration time, int moves) {
        return new CanadianClock(time, moves, period, periodMoves);
    }

    CanadianClock afterMove(Duration spent) {
        Duration left = remaining.minus(spent);
        if (movesDue == 0) {
            return left.isPositive() || periodMoves == 0
                    ? setTo(left, 0)
                    : setTo(period, periodMoves).afterMove(left.negated());
        }
        if (movesDue == 1 && periodMoves > 0) {
            return setTo(period, periodMoves);
        }
        return setTo(left, Math.max(1, movesDue - 1));
    }

    /** What a search may use, when {@code lost} has gone since the move was asked for. */
    TimeControl control(Duration lost, int movesToEnd) {
        if (movesDue > 0) {
            return new TimeControl.Period(less(remaining, lost), movesDue);
        }
        if (periodMoves == 0) {
            return new TimeControl.WholeGame(less(remaining, lost), Duration.ZERO);
        }
        // Running out of main time costs nothing, so every move has its share of a period on top.
        Duration share = remaining.dividedBy(movesToEnd).plus(period.dividedBy(periodMoves));
        return new TimeControl.Period(less(share, lost), 1);
    }

    /** At least a millisecond, since a player who is out of time must still answer. */
    static Duration less(Duration time, Duration lost) {
        Duration left = time.minus(lost);
        return left.toMillis() < 1 ? Duration.ofMillis(1) : left;
    }
}
