package sumi.search;

import java.time.Duration;

/** How much time a search may take. */
public sealed interface TimeControl {
    /** No limit but the level. */
    record Unlimited() implements TimeControl {}

    /** At most this long for the move. */
    record PerMove(Duration time) implements TimeControl {}

    /** What is left for all the mover's remaining moves, and what each move adds to it. */
    record WholeGame(Duration remaining, Duration increment) implements TimeControl {}

    /** What is left of a period in which {@code moves} more moves must be made. */
    record Period(Duration remaining, int moves) implements TimeControl {}
}
