package sumi.game.format.syntax;

import java.util.function.Supplier;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.io.BadInputException;

/**
 * A game as a file has it. Its variations, comments and marks are replayed only when the tree is asked for, so that work on the main line
 * neither waits for them nor fails with them.
 *
 * @param isAnnotated whether the file gives it variations or comments
 */
public record ParsedGame(Game mainLine, boolean isAnnotated, Supplier<GameTree> replay) {
    public static ParsedGame of(Game game) {
        return new ParsedGame(game, false, () -> GameTree.of(game));
    }

    /** Refuses an illegal move in a variation. */
    public GameTree tree() {
        return replay.get();
    }

    /** The same, with its place in front of such a fault. */
    public ParsedGame at(String place) {
        return new ParsedGame(mainLine, isAnnotated, () -> {
            try {
                return tree();
            } catch (BadInputException e) {
                throw e.at(place);
            }
        });
    }
}
