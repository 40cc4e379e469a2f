package sumi.analysis;

import java.time.Duration;

/** The result of a perft, and what it ran on. */
public record LeafCount(int depth, long leaves, Duration elapsed, String kernel, int threads) {}
