package sumi.analysis;

import java.util.OptionalInt;

/** The estimate for the position with this number in a file, and the score that the file gives it. */
public record CheckedEstimate(long number, Estimate estimate, OptionalInt expected) {}
