package sumi.puzzle.just10;

import java.math.BigDecimal;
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
        try {
            long value = wholeNumber(text);
            return min <= value && value <= max ? OptionalLong.of(value) : OptionalLong.empty();
        } catch (NumberFormatException | ArithmeticException _) {
            return OptionalLong.empty();
        }
    }

    /** Data tools often write 7 as 7.0 or 7.000e+00. But 7.000 could be seven thousand. */
    private static long wholeNumber(String text) {
        if (text.indexOf('e') > 0 || text.indexOf('E') > 0) {
            return new BigDecimal(text).longValueExact();
        }
        return Long.parseLong(text, 0, text.endsWith(".0") ? text.length() - 2 : text.length(), 10);
    }
}
