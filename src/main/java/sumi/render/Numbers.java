package sumi.render;

import java.time.Duration;
import java.util.Locale;

/** Numbers as text, the same in every locale, with no exponent and no negative zero. */
public final class Numbers {

    private Numbers() {}

    /** Halves round away from zero. It avoids {@code BigDecimal}, which takes a twentieth of a short job to load. */
    public static String decimal(double value, int places) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException(value + " has no digits");
        }
        String digits = String.format(Locale.ROOT, "%." + places + "f", Math.abs(value));
        return value < 0 && Double.parseDouble(digits) != 0 ? "-" + digits : digits;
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

    /** {@code 1 position}, {@code 1,200 positions}. */
    public static String counted(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code 3,005,288 leaves in 0.020 s (150.3 M/s)}. */
    public static String speed(long count, String what, Duration elapsed) {
        double millionsPerSecond = count * 1e3 / Math.max(1, elapsed.toNanos());
        return grouped(count) + " " + what + " in " + seconds(elapsed) + " s (" + decimal(millionsPerSecond, 1)
                + " M/s)";
    }
}
