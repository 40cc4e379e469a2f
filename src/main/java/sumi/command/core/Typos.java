package sumi.command.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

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
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
