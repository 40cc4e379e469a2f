package sumi.database;

import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.Result;

/** A game of the database, under the number that it keeps for good. */
public record StoredGame(int number, Game game) {
    /** The game turned so that it passes through the position, and stopped there; else as it was played, at its end. */
    public GameCursor openedAt(Position position) {
        for (Symmetry symmetry : Symmetry.values()) {
            int ply = game.positions().indexOf(symmetry.inverse().apply(position));
            if (ply >= 0) {
                return GameCursor.atEndOf(game.turned(symmetry)).goTo(ply);
            }
        }
        return GameCursor.atEndOf(game);
    }

    /** Empty if it is unknown. */
    public String result() {
        return game.result().map(Result::toString).orElse("");
    }

    /** Empty if it is unknown. */
    public String year() {
        int year = GameDates.year(game.info().date());
        return year == GameDates.NO_YEAR ? "" : String.valueOf(year);
    }
}
