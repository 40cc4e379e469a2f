package sumi.search;

import java.time.Duration;

/**
 * The time for one move, in nanoseconds.
 *
 * @param least up to which there is nothing to gain by stopping, as time that is left over is lost
 * @param soft after which no new iteration starts, for a move of ordinary {@link Doubt}
 * @param hard at which the search is cut short
 */
record TimeBudget(long least, long soft, long hard) {
    static final TimeBudget UNLIMITED = new TimeBudget(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);

    /** Kept on the clock for a pause of the JVM or the machine. */
    private static final long RESERVE = Duration.ofMillis(200).toNanos();

    /** What each move loses between the front end's clock and ours. */
    private static final long LAG = Duration.ofMillis(5).toNanos();

    /** With a second on the clock, the game is as good as solved from here, and its later moves cost next to nothing. */
    private static final Tunable SOLVED_EMPTIES = Tunable.of("solvedEmpties", 18, 1.5);

    /** The share of the soft limit for a move that has no rival. */
    private static final Tunable CLEAR_MOVE = Tunable.of("clearMove", 0.4, 0.06);

    /** How steeply that grows with the share of the nodes that it takes to refute the other moves. */
    private static final Tunable RIVALRY = Tunable.of("rivalry", 3, 0.5);

    /** How much longer a search may go on when its best move has lately changed. */
    private static final Tunable CHANGE_FACTOR = Tunable.of("changeFactor", 1.5, 0.25);

    /** What an early move leaves for each later one, where depth gains most, as a part of its own share. */
    private static final Tunable SAVING = Tunable.of("saving", 1.0 / 32, 0.012);

    /** No iteration starts after this much of a move's share, as one takes nearly as long as all before it. */
    private static final Tunable LAST_START = Tunable.of("lastStart", 0.5, 0.06);

    /** Longer than any game, and short enough that no sum below overflows. */
    private static final Duration LONGEST = Duration.ofDays(3650);

    /**
     * How unsure the iterations so far leave the best move.
     *
     * @param rivalsShare of the latest iteration's nodes, and {@code rivalsShareBefore} of the one before
     * @param steadyIterations since the best move changed
     */
    record Doubt(double rivalsShare, double rivalsShareBefore, int steadyIterations) {
        static final Doubt AT_FIRST = new Doubt(1, 1, 0);

        private static final int ITERATIONS_TO_SETTLE = 3;

        Doubt after(boolean bestMoveChanged, double share) {
            return new Doubt(share, rivalsShare, bestMoveChanged ? 0 : steadyIterations + 1);
        }

        /** What the soft limit is multiplied by. Moves that are cheap to refute seldom turn out best. */
        private double factor() {
            double forRivals = CLEAR_MOVE.value() * Math.exp(RIVALRY.value() * (rivalsShare + rivalsShareBefore) / 2);
            return steadyIterations < ITERATIONS_TO_SETTLE ? forRivals * CHANGE_FACTOR.value() : forRivals;
        }
    }

    static TimeBudget of(TimeControl control, int empties) {
        int ownMoves = (empties + 1) / 2;
        return switch (control) {
            case TimeControl.Unlimited() -> UNLIMITED;
            case TimeControl.PerMove(Duration time) -> {
                long hard = nanos(time) - Math.min(nanos(time) / 10, 4 * LAG);
                yield new TimeBudget(hard / 3 * 2, hard / 3 * 2, hard);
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

    boolean allowsAnotherIteration(long elapsed, Doubt doubt) {
        return elapsed < Math.clamp((long) (soft * doubt.factor()), least, hard);
    }

    /** Into how many shares the clock is divided. */
    private static double shares(Duration remaining, int empties) {
        // Solving one more empty square takes about e times as long.
        double solvedEmpties = SOLVED_EMPTIES.value() + Math.log(Math.max(nanos(remaining) / 1e9, 0.01));
        double costlyMoves = Math.max(0, empties - solvedEmpties) / 2;
        return costlyMoves * (1 + costlyMoves * SAVING.value()) + 1.5;
    }

    private static TimeBudget share(long usable, double moves, long increment) {
        double share = usable / moves + increment;
        double hard = Math.min(3 * share, moves > 1 ? 0.6 * usable : usable);
        long soft = (long) (LAST_START.value() * Math.min(share, hard));
        return new TimeBudget(moves > 1 ? 0 : soft, soft, (long) hard);
    }

    private static long usable(Duration remaining, int moves) {
        long nanos = nanos(remaining);
        return Math.max(nanos / 8, nanos - RESERVE - LAG * moves);
    }

    private static long nanos(Duration time) {
        return time.isNegative() ? 0 : (time.compareTo(LONGEST) > 0 ? LONGEST : time).toNanos();
    }
}
