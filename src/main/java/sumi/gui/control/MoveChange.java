package sumi.gui.control;

import sumi.board.Move;
import sumi.game.GameCursor;
import sumi.game.LineEdit;

/** A correction in mid-game that waits for its square. The moves after it are kept. */
public record MoveChange(Kind kind, int number, GameCursor from) {
    public enum Kind {
        REPLACE,
        INSERT
    }

    /** Of the last move before the cursor. */
    static MoveChange at(GameCursor cursor, Kind kind) {
        return new MoveChange(kind, lastMoveNumber(cursor), cursor);
    }

    /** 0 at the start. */
    public static int lastMoveNumber(GameCursor cursor) {
        return cursor.game().moveNumbers().getOrDefault(cursor.game().lastSquare(), 0);
    }

    /** Where the square is chosen. */
    GameCursor place() {
        return from.goTo(from.line().beforeMove(number).moves().size());
    }

    String prompt() {
        return (kind == Kind.REPLACE ? "Click the square of move " : "Click the square that comes before move ")
                + number + ". The later moves are kept. Esc cancels.";
    }

    LineEdit with(Move square) {
        return kind == Kind.REPLACE ? LineEdit.replace(from, number, square) : LineEdit.insert(from, number, square);
    }
}
