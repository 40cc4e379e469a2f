package sumi.game;

import java.time.Duration;

/** One side's time for all its moves, and what each move adds to it. */
public record Clock(Duration time, Duration increment) {}
