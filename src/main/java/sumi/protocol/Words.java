package sumi.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.io.BadInputException;

/** Takes a command line apart. */
final class Words {
    /** Quotes hold a word with spaces together. A backslash is an ordinary character, as in a Windows path. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"(?!\\S)|'([^']*+)'(?!\\S)|(\\S+)");

    private Words() {}

    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 3));
        }
        return words;
    }

    /** The first word in lower case. */
    static String verb(String line) {
        String text = line.strip();
        return text.substring(0, endOfFirstWord(text)).toLowerCase(Locale.ROOT);
    }

    /** All that follows the first word, as it was written. */
    static String rest(String line) {
        String text = line.strip();
        return text.substring(endOfFirstWord(text)).strip();
    }

    static int integer(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new BadInputException("'" + word + "' is not a whole number", e);
        }
    }

    private static int endOfFirstWord(String text) {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
