package sumi.repair;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import sumi.game.Game;

/**
 * A game that a scoresheet may stand for.
 *
 * @param game with the sheet's players and result
 * @param probability its share of the likelihood of all the games that were weighed
 */
public record RepairedGame(Game game, List<Correction> corrections, double probability) {
    public RepairedGame {
        corrections = List.copyOf(corrections);
    }

    RepairedGame after(Correction first) {
        return new RepairedGame(
                game, Stream.concat(Stream.of(first), corrections.stream()).toList(), probability);
    }

    /** {@code 87%}. It is never certain. */
    public String describeProbability() {
        long percent = Math.round(100 * probability);
        return percent == 0 ? "under 1%" : percent == 100 ? "over 99%" : percent + "%";
    }

    /** {@code move 23 was b3, not b2; move 40, h1, was left out}. */
    public String describe() {
        return corrections.isEmpty()
                ? "as written"
                : corrections.stream().map(Correction::describe).collect(joining("; "));
    }
}
