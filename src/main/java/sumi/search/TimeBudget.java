package sumi.search;

import java.time.Duration;

/**
 * The time for one move, in nanoseconds.
 *
 * @param soft after which no new pass starts, while the best move is holding
 * @param hard at which the search is cut short
 */
record TimeBudget(long soft, long hard) {
    static final TimeBudget UNLIMITED = new TimeBudget(Long.MAX_VALUE, Long.MAX_VALUE);

    /** Kept on the clock for a pause of the JVM or the machine. */
    private static final long RESERVE = Duration.ofMillis(200).toNanos();

    /** What each move loses between the front end's clock and ours. */
    private static final long LAG = Duration.ofMillis(5).toNanos();

    /** With a second on the clock, the game is as good as solved from here, and its later moves cost next to nothing. */
    private static final int SOLVED_EMPTIES = 18;

    /** How much longer a search may go on when its best move has just changed. */
    private static final double DOUBT_FACTOR = 2.5;

    /** Longer than any game, and short enough that no sum below overflows. */
    private static final Duration LONGEST = Duration.ofDays(3650);

    static TimeBudget of(TimeControl control, int empties) {
        int ownMoves = (empties + 1) / 2;
        return switch (control) {
            case TimeControl.Unlimited() -> UNLIMITED;
            case TimeControl.PerMove(Duration time) -> {
                long hard = nanos(time) - Math.min(nanos(time) / 10, 4 * LAG);
                yield new TimeBudget(hard / 3 * 2, hard);
            }
            case TimeControl.WholeGame(Duration remaining, Duration increment) ->
                share(usable(remaining, ownMoves), shares(remaining, empties), nanos(increment));
            case TimeControl.Period(Duration remaining, int moves) ->
                share(
                        usable(remaining, Math.min(moves, ownMoves)),
                        Math.clamp(moves, 1, shares(remaining, empties)),
                        0);
        };
    }

    /** Whether to start another pass. A best move that has just changed is in doubt, and gets more time. */
    boolean allowsAnotherPass(long elapsed, boolean bestMoveChanged) {
        return (bestMoveChanged ? elapsed / DOUBT_FACTOR : elapsed) < soft && elapsed < hard;
    }

    /** Into how many shares the clock is divided. Early moves leave extra for later ones, where depth gains most. */
    private static double shares(Duration remaining, int empties) {
        // Solving one more empty square takes about e times as long.
        double solvedEmpties = SOLVED_EMPTIES + Math.log(Math.max(nanos(remaining) / 1e9, 0.01));
        double costlyMoves = Math.max(0, empties - solvedEmpties) / 2;
        return costlyMoves * (1 + costlyMoves / 32) + 1.5;
    }

    /** No pass starts after half the share, as one takes nearly as long as all before it. */
    private static TimeBudget share(long usable, double moves, long increment) {
        double share = usable / moves + increment;
        double hard = Math.min(3 * share, moves > 1 ? 0.6 * usable : usable);
        return new TimeBudget((long) (0.5 * Math.min(share, hard)), (long) hard);
    }

    private static long usable(Duration remaining, int moves) {
        long nanos = nanos(remaining);
        return Math.max(nanos / 8, nanos - RESERVE - LAG * moves);
    }

    private static long nanos(Duration time) {
        return time.isNegative() ? 0 : (time.compareTo(LONGEST) > 0 ? LONGEST : time).toNanos();
    }
}
