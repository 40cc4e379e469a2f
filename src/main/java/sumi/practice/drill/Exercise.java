package sumi.practice.drill;

import java.util.Locale;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.game.GameInfo;

/**
 * A position in which to find a good move.
 *
 * @param last the square last played on, or a pass if that is unknown
 * @param origin a line that says where it comes from, and gives no answer away
 */
public record Exercise(Kind kind, Position position, Move last, String origin) {
    public enum Kind {
        ENDING,
        MISTAKE,
        OPENING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What makes two exercises the same one, however the board is turned. */
    record Identity(Kind kind, PositionKey position) {}

    public Exercise {
        origin = GameInfo.oneLine(origin);
    }

    Identity identity() {
        return new Identity(kind, PositionKey.of(position));
    }
}
