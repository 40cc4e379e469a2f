package sumi.gui.board;

import java.util.List;
import java.util.Map;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.engine.MoveScore;

/**
 * What a board shows. Squares are bitboards.
 *
 * @param playable the squares to mark as legal
 * @param last the square that was played last, if any
 * @param played the square that the game goes on with, if any
 * @param best the square to mark as the best move if there are no scores, if any
 * @param numbers to write on the discs
 */
public record Scene(
        Position position,
        long playable,
        long last,
        long played,
        long best,
        List<MoveScore> scores,
        Map<Move, Integer> numbers,
        Set<BoardOverlay> overlays) {
    public static Scene of(Position position) {
        return of(position, 0, 0);
    }

    public static Scene of(Position position, long playable, long last) {
        return new Scene(position, playable, last, 0, 0, List.of(), Map.of(), Set.of());
    }

    public Scene withScores(List<MoveScore> newScores, long playedSquare) {
        return new Scene(position, playable, last, playedSquare, best, newScores, numbers, overlays);
    }
}
