package sumi.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * Reviews games from the end backwards. The move that was played is then already scored, by the position it led to,
 * and the table holds what followed it.
 *
 * @param limits of the search in each position that is not solved
 * @param exactEmpties positions with at most this many empty squares are solved, whatever the limits
 */
public record Reviewer(Engine engine, Limits limits, int exactEmpties) {
    public static final int DEFAULT_LEVEL = 12;
    public static final int DEFAULT_EXACT_EMPTIES = 20;

    /** A position's best move and its score for the side to move. */
    private record Choice(Move move, double score, boolean exact) {}

    /**
     * Tells the listener of each score as it is found, from the last position to the first.
     *
     * @throws CancellationException when stopped
     */
    public GameReview review(Game game, StopSignal stop, ReviewListener listener) {
        List<Position> positions = game.positions();
        List<PositionScore> scores = new ArrayList<>();
        List<MoveReview> moves = new ArrayList<>();
        SearchResult end = search(positions.getLast(), stop);
        scores.add(PositionScore.of(
                game.moves().size(), positions.getLast().toMove(), hundredths(end.score()), end.exact()));
        listener.scored(scores.getLast());
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Position position = positions.get(ply);
            Color side = position.toMove();
            PositionScore after = scores.getLast();
            Choice played = new Choice(game.moves().get(ply), after.forSide(side), after.exact());
            Choice best = best(position, played, stop);
            double score = best.move.equals(played.move) ? best.score : played.score;

            boolean exact = best.exact && (played.exact || best.move.equals(played.move));
            moves.add(new MoveReview(game.moveNumber(ply), side, played.move, score, best.move, best.score, exact));
            listener.judged(ply, moves.getLast());
            scores.add(PositionScore.of(ply, side, best.score, best.exact));
            listener.scored(scores.getLast());
        }
        return new GameReview(game, scores.reversed(), moves.reversed());
    }

    private Choice best(Position position, Choice played, StopSignal stop) {
        if (position.legalMoves().size() == 1) {
            return played;
        }
        SearchResult result = search(position, stop);
        Choice found = new Choice(result.best().orElseThrow().move(), hundredths(result.score()), result.exact());
        if (PositionKey.of(position.play(found.move)).equals(PositionKey.of(position.play(played.move)))) {
            // The same move, or its mirror image: a gap between their scores is only the search's error.
            return new Choice(played.move, found.score, found.exact);
        }
        // The played move was searched a move deeper, so it may prove better than the search's choice.
        if (played.score >= found.score) {
            return new Choice(played.move, found.exact ? found.score : played.score, found.exact && played.exact);
        }
        return found;
    }

    private SearchResult search(Position position, StopSignal stop) {
        SearchResult result = position.empties() <= exactEmpties
                ? engine.solve(position, SolveMode.BEST_MOVE, stop, _ -> {})
                : engine.search(position, limits, 1, stop, _ -> {});
        if (stop.isStopped()) {
            throw new CancellationException("the review was stopped");
        }
        return result;
    }

    /** Scores are rounded as they will be shown, so that the losses shown add up. */
    private static double hundredths(double score) {
        return Math.round(score * 100) / 100.0;
    }
}
