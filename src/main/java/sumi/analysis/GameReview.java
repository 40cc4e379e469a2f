package sumi.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.game.Game;

/**
 * A reviewed game.
 *
 * @param scores of the position before each move, and of the last one
 * @param moves passes included
 */
public record GameReview(Game game, List<PositionScore> scores, List<MoveReview> moves) {
    /**
     * One player's moves, without passes and imposed moves.
     *
     * @param bestMoves how many of them lost nothing
     * @param exactLoss the part of the loss that is proved
     * @param exact whether all of it is
     */
    public record Totals(int moves, int bestMoves, double loss, int exactLoss, boolean exact) {}

    public GameReview {
        scores = List.copyOf(scores);
        moves = List.copyOf(moves);
    }

    public Totals totals(Color side) {
        return new Totals(
                (int) movesOf(side).count(),
                (int) movesOf(side).filter(move -> move.loss() == 0).count(),
                movesOf(side).mapToDouble(MoveReview::loss).sum(),
                (int) movesOf(side)
                        .filter(MoveReview::exact)
                        .mapToDouble(MoveReview::loss)
                        .sum(),
                movesOf(side).allMatch(MoveReview::exact));
    }

    /**
     * The last move that turned a better outcome into the one that stood at the end. If no move did that, it is the
     * loser's costliest move before the exact part.
     */
    public Optional<MoveReview> decidingMove() {
        PositionScore last = scores.getLast();
        for (MoveReview move : moves.reversed()) {
            int outcome = outcome(last.forSide(move.side()));
            if (outcome(move.score()) == outcome && outcome(move.bestScore()) > outcome) {
                return Optional.of(move);
            }
        }
        return moves.stream()
                .filter(move -> outcome(last.forSide(move.side())) < 0 && !move.exact() && move.loss() > 0)
                .max(Comparator.comparingDouble(MoveReview::loss));
    }

    private Stream<MoveReview> movesOf(Color side) {
        return moves.stream().filter(move -> move.side() == side && !move.move().isPass() && !move.imposed());
    }

    /** Win, draw or loss. An estimate of less than a disc either way is a draw. */
    private static int outcome(double score) {
        return Integer.signum((int) score);
    }
}
