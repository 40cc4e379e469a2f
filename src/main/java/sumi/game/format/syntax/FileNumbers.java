package sumi.game.format.syntax;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Numbers and times as game files spell them. */
public final class FileNumbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d{1,9}([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d)?");

    private FileNumbers() {}

    /** Reads a number with a decimal point or comma. */
    public static Optional<Double> decimal(String text) {
        String number = text.strip();
        return DECIMAL.matcher(number).matches()
                ? Optional.of(Double.parseDouble(number.replace(',', '.')))
                : Optional.empty();
    }

    /** Reads {@code 12.5}, {@code 5:00} or {@code 1:00:00}. */
    public static Optional<Duration> time(String text) {
        double seconds = 0;
        for (String part : text.split(":", 3)) {
            seconds = seconds * 60 + decimal(part).orElse(Double.NaN);
        }
        return seconds >= 0 && seconds < Integer.MAX_VALUE
                ? Optional.of(Duration.ofMillis(Math.round(seconds * 1000)))
                : Optional.empty();
    }

    /** The shortest spelling without an exponent. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static String seconds(Duration time) {
        return plain(time.toMillis() / 1000.0);
    }

    public static String minutesAndSeconds(long seconds) {
        return String.format(Locale.ROOT, "%02d:%02d", seconds / 60, seconds % 60);
    }
}
