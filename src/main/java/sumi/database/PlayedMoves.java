package sumi.database;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.BoardTurn;

/**
 * What was played from a position.
 *
 * @param games those that reached it, of which some may have ended there
 * @param moves the most played first
 */
public record PlayedMoves(Position position, int games, List<Choice> moves) {
    /** A move, with its games' results for the mover. */
    public record Choice(Move move, ResultCounts results) {}

    /** The one move that stands for all that a symmetric position makes alike, such as the four at the start. */
    static Move representative(Position position, Move move) {
        List<Move> alike = BoardTurn.movesAlike(position, move);
        return alike.contains(BoardTurn.USUAL_FIRST_MOVE)
                ? BoardTurn.USUAL_FIRST_MOVE
                : Collections.min(alike, Comparator.comparingInt(Move::square));
    }

    /** Counts the entries of a {@link PositionIndex}. */
    static final class Counter {
        private final Position position;
        private final Map<Move, ResultCounts> byMove = new HashMap<>();
        private final @Nullable ResultCounts[] bySquare = new ResultCounts[PositionIndex.NO_MOVE + 1];
        private int games;

        Counter(Position position) {
            this.position = position;
            Symmetry canonical = Symmetry.canonical(position);
            for (Move move : position.legalMoves()) {
                bySquare[canonical.apply(move).square()] = byMove.computeIfAbsent(
                        representative(position, move), _ -> new ResultCounts(position.toMove()));
            }
        }

        void count(int square, Outcome outcome) {
            games++;
            ResultCounts results = bySquare[square];
            if (results != null) {
                results.add(outcome);
            }
        }

        PlayedMoves total() {
            List<Choice> moves = byMove.entrySet().stream()
                    .filter(entry -> entry.getValue().games() > 0)
                    .map(entry -> new Choice(entry.getKey(), entry.getValue()))
                    .sorted(Comparator.<Choice>comparingInt(
                                    choice -> -choice.results().games())
                            .thenComparingInt(choice -> choice.move().square()))
                    .toList();
            return new PlayedMoves(position, games, moves);
        }
    }
}
