package sumi.client;

import java.time.Duration;
import sumi.board.Move;

/**
 * An engine's choice, which may be illegal.
 *
 * @param time from the request for the move to the answer
 */
public record TimedMove(Move move, Duration time) {}
