package sumi.analysis;

import java.util.Optional;
import sumi.game.Game;

/**
 * How the games of a batch are reviewed.
 *
 * @param skipped the plies that are not charged to the players, in place of those that each game imposes
 * @param takesSaved whether a review that was saved with a game will do
 */
public record ReviewPlan(ReviewSettings settings, Optional<Integer> skipped, boolean takesSaved) {
    public Game withSkipped(Game game) {
        return skipped.map(game::withImposedPlies).orElse(game);
    }
}
