package sumi.analysis;

import java.util.Locale;
import sumi.board.Position;

/** A third of a game: twenty moves. */
public enum GamePhase {
    OPENING,
    MIDGAME,
    ENDING;

    public static GamePhase of(Position position) {
        return position.empties() > 40 ? OPENING : position.empties() > 20 ? MIDGAME : ENDING;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
