package sumi.just10;

import java.util.OptionalLong;

/** Reads the cells of the three Just10 grids. */
final class NumberCells {
    /** The sum of the largest grid of such cells fits 64 bits several times over. */
    static final long LIMIT = 100_000_000_000L;

    private NumberCells() {}

    /** A whole number within the bounds, or {@code dot} for a dot. */
    static OptionalLong parse(String text, long min, long max, long dot) {
        if (text.equals(".")) {
            return OptionalLong.of(dot);
        }
        // Data tools often write whole numbers as 7.0.
        int end = text.endsWith(".0") ? text.length() - 2 : text.length();
        try {
            long value = Long.parseLong(text, 0, end, 10);
            return min <= value && value <= max ? OptionalLong.of(value) : OptionalLong.empty();
        } catch (NumberFormatException _) {
            return OptionalLong.empty();
        }
    }
}
