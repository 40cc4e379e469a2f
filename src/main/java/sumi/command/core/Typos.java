package sumi.command.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Guesses what a mistyped word was meant to be. */
public final class Typos {
    private static final int LONGEST_WORD = 40;

    private Typos() {}

    /** {@code unknown command 'hnit'; did you mean 'hint'?} */
    public static String unknown(String kind, String word, Collection<String> known) {
        return "unknown " + kind + " '" + word + "'"
                + nearest(word, known).map(it -> "; did you mean '" + it + "'?").orElse("");
    }

    private static Optional<String> nearest(String word, Collection<String> known) {
        if (word.length() < 3 || word.length() > LONGEST_WORD) {
            return Optional.empty();
        }
        int allowed = word.length() <= 4 ? 1 : 2;
        return known.stream()
                .filter(name -> name.startsWith(word) || distance(word, name) <= allowed)
                .min(Comparator.comparingInt(name -> distance(word, name)));
    }

    /** The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
    private static int distance(String a, String b) {
        return new DamerauLevenshteinDistance().apply(a, b);
    }
}
