package sumi.protocol;

import sumi.board.Move;
import sumi.game.Game;

/**
 * A game, and the moves that were taken back from it.
 *
 * @param whole the game with those moves still in it
 */
public record History(Game game, Game whole) {
    public static History of(Game game) {
        return new History(game, game);
    }

    public boolean canUndo() {
        return !game.moves().isEmpty();
    }

    public boolean canRedo() {
        return game.moves().size() < whole.moves().size();
    }

    History undo() {
        return new History(whole.upTo(game.moves().size() - 1), whole);
    }

    History redo() {
        return new History(whole.upTo(game.moves().size() + 1), whole);
    }

    /** Playing the move that was taken back keeps those after it. */
    public History play(Move move) {
        boolean asBefore = canRedo() && whole.moves().get(game.moves().size()).equals(move);
        return asBefore ? redo() : of(game.play(move));
    }
}
