package sumi.gui.board;

import java.util.List;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;

/**
 * A line that is pointed at.
 *
 * @param playedOut whether to show the position that it leads to, rather than its moves on the one that it starts from
 */
public record Preview(Position start, List<Move> line, boolean playedOut) {
    Game game() {
        return Game.of(start, line);
    }
}
