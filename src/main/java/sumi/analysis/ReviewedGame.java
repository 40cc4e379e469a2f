package sumi.analysis;

import sumi.game.GameTree;
import sumi.game.format.syntax.ParsedGame;

/**
 * A game of a file with the review of its main line.
 *
 * @param number its place among all the games that were read
 * @param wasSaved whether the review came with the game, and needed no search
 */
public record ReviewedGame(long number, ParsedGame source, GameReview review, boolean wasSaved) {
    /** The game with its variations, its comments and the review. Refuses an illegal move in a variation. */
    public GameTree tree() {
        return SavedReview.into(source.tree(), review);
    }
}
