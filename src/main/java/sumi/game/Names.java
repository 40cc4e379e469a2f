package sumi.game;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares the names of players and events as people type them. */
public final class Names {
    private static final Pattern ASCII = Pattern.compile("\\p{ASCII}*");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern GAPS = Pattern.compile("[\\h,]+");

    /** What Unicode does not take apart into a letter and an accent, each followed by its plain spelling. */
    private static final String LETTERS = "øo łl ıi đd ðd ħh ŧt ŋn əa ßss æae œoe þth ςσ ’' ʼ'";

    private Names() {}

    /** What the spellings of one name have in common, whatever their case, accents and commas. */
    public static String fold(String name) {
        String plain = name.toLowerCase(Locale.ROOT);
        // Loading Unicode's tables would slow a session's first filter.
        if (!ASCII.matcher(name).matches()) {
            String apart = Normalizer.normalize(name, Normalizer.Form.NFKD);
            plain = ACCENTS.matcher(apart).replaceAll("").toLowerCase(Locale.ROOT);
            for (String letter : LETTERS.split(" ", 0)) {
                plain = plain.replace(letter.substring(0, 1), letter.substring(1));
            }
        }
        return GAPS.matcher(plain).replaceAll(" ").strip();
    }
}
