package sumi.protocol;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import sumi.io.BadInputException;

/** Numbers as text, the same in every locale, with no exponent and no negative zero. */
public final class Numbers {
    /** About thirty years, which leaves room to add times up in nanoseconds. */
    private static final double MAX_SECONDS = 1e9;

    private Numbers() {}

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** {@code +4} when exact, {@code +3.75} when an estimate. */
    public static String score(double discs, boolean exact) {
        return signed(discs, exact ? 0 : 2);
    }

    public static String signed(double value, int places) {
        String text = decimal(value, places);
        return text.startsWith("-") ? text : "+" + text;
    }

    public static String seconds(Duration time) {
        return decimal(time.toNanos() / 1e9, 3);
    }

    /** {@code 1,234,567}. */
    public static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Reads a time in seconds, which may be zero or less. */
    public static Duration parseSeconds(String text) {
        return Duration.ofNanos((long) (Math.clamp(parseDecimal(text), -MAX_SECONDS, MAX_SECONDS) * 1e9));
    }

    /** Reads a time in seconds that is more than zero. */
    public static Duration parsePositiveSeconds(String text) {
        Duration time = parseSeconds(text);
        if (!time.isPositive()) {
            throw new BadInputException("a time must be more than 0 seconds, not " + text);
        }
        return time;
    }

    /** Reads a finite number, with a decimal point or comma. */
    static double parseDecimal(String text) {
        try {
            double value = Double.parseDouble(text.replace(',', '.'));
            if (Double.isFinite(value) && !Character.isLetter(text.charAt(text.length() - 1))) {
                return value;
            }
        } catch (NumberFormatException _) {
            // Refused below, like the infinite.
        }
        throw new BadInputException("'" + text + "' is not a number");
    }
}
