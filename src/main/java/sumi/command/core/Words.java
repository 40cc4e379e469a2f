package sumi.command.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.io.BadInputException;

/** Takes a command line apart, and reads the numbers in it. */
public final class Words {
    /** Quotes hold a word with spaces together. A backslash is an ordinary character, as in a Windows path. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"(?!\\S)|'([^']*+)'(?!\\S)|(\\S+)");

    /** About thirty years, which leaves room to add times up in nanoseconds. */
    private static final double MAX_SECONDS = 1e9;

    private Words() {}

    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 3));
        }
        return words;
    }

    /** The first word in lower case. */
    public static String verb(String line) {
        String text = line.strip();
        return text.substring(0, endOfFirstWord(text)).toLowerCase(Locale.ROOT);
    }

    /** All that follows the first word, as it was written. */
    public static String rest(String line) {
        String text = line.strip();
        return text.substring(endOfFirstWord(text)).strip();
    }

    public static int integer(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new BadInputException("'" + word + "' is not a whole number", e);
        }
    }

    /** Reads a finite number, with a decimal point or comma. */
    public static double decimal(String word) {
        try {
            double value = Double.parseDouble(word.replace(',', '.'));
            if (Double.isFinite(value) && !Character.isLetter(word.charAt(word.length() - 1))) {
                return value;
            }
        } catch (NumberFormatException _) {
            // Refused below, with the same words as an infinite number.
        }
        throw new BadInputException("'" + word + "' is not a number");
    }

    /** Reads a time in seconds, which may be zero or less. */
    public static Duration seconds(String word) {
        return Duration.ofNanos((long) (Math.clamp(decimal(word), -MAX_SECONDS, MAX_SECONDS) * 1e9));
    }

    public static Duration positiveSeconds(String word) {
        Duration time = seconds(word);
        if (!time.isPositive()) {
            throw new BadInputException("a time must be more than 0 seconds, not " + word);
        }
        return time;
    }

    private static int endOfFirstWord(String text) {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
