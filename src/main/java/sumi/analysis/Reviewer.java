package sumi.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * Reviews games from the end backwards. The move that was played is then already scored, by the position it led to,
 * and the table holds what followed it. A position is worth that score, or that of a better move.
 */
public record Reviewer(Engine engine, ReviewSettings settings) {
    /** No move can score more. */
    private static final int WIPE_OUT = 64;

    /** A line of play from a position, and its score for the side to move. */
    private record ScoredLine(List<Move> line, double score, boolean exact) {
        static ScoredLine of(Line line) {
            return new ScoredLine(line.pv(), hundredths(line.score()), line.exact());
        }

        /** The same line from the position before, where {@code move} leads to it. */
        ScoredLine after(Move move) {
            return new ScoredLine(Stream.concat(Stream.of(move), line.stream()).toList(), 0 - score, exact);
        }

        ScoredLine provedIf(boolean proved) {
            return new ScoredLine(line, score, exact && proved);
        }
    }

    /**
     * Tells the listener of each score as it is found, from the last position to the first.
     *
     * @throws CancellationException when stopped
     */
    public GameReview review(Game game, StopSignal stop, ReviewListener listener) {
        List<Position> positions = game.positions();
        List<PositionScore> scores = new ArrayList<>();
        List<MoveReview> moves = new ArrayList<>();
        SearchResult end = search(game.position(), 1, stop);
        ScoredLine best =
                new ScoredLine(end.best().map(Line::pv).orElse(List.of()), hundredths(end.score()), end.exact());
        scores.add(PositionScore.of(game.moves().size(), game.position().toMove(), best.score, best.exact));
        listener.scored(scores.getLast());
        int imposedPlies = game.imposedPlies();
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Position position = positions.get(ply);
            Move move = game.moves().get(ply);
            ScoredLine played = best.after(move);
            best = ply < imposedPlies ? played.provedIf(false) : best(position, played, stop);
            MoveReview.Basis basis = ply < imposedPlies ? MoveReview.Basis.IMPOSED : basis(played, best);
            moves.add(new MoveReview(
                    game.moveNumber(ply), position.toMove(), move, played.score, best.line, best.score, basis));
            listener.judged(ply, moves.getLast());
            scores.add(PositionScore.of(ply, position.toMove(), best.score, best.exact));
            listener.scored(scores.getLast());
        }
        return new GameReview(game, scores.reversed(), moves.reversed());
    }

    /** The same from an empty table, so that the scores do not depend on what was searched before. */
    public GameReview reviewAfresh(Game game, StopSignal stop, ReviewListener listener) {
        engine.clearTable();
        return review(game, stop, listener);
    }

    /** The played move keeps the score that the rest of the game gave it, which rests on more than this one search. */
    private ScoredLine best(Position position, ScoredLine played, StopSignal stop) {
        if (position.legalMoves().size() == 1 || (played.exact && played.score == WIPE_OUT)) {
            return played;
        }
        SearchResult result = search(position, 1, stop);
        Optional<ScoredLine> other = bestOther(position, played, result);
        if (other.isEmpty() && !result.exact() && result.score() - played.score >= MoveReview.MISTAKE) {
            // The search liked the played move for a score that it does not have, so the second best may be better.
            other = bestOther(position, played, search(position, 2, stop));
        }
        return other.filter(choice -> choice.score > played.score)
                .orElse(played)
                .provedIf(played.exact && result.exact());
    }

    /** A mirror image of the played move is that move: a gap between their scores is only the search's error. */
    private static Optional<ScoredLine> bestOther(Position position, ScoredLine played, SearchResult result) {
        PositionKey reached = PositionKey.of(position.play(played.line.getFirst()));
        return result.lines().stream()
                .filter(line -> !PositionKey.of(position.play(line.move())).equals(reached))
                .findFirst()
                .map(ScoredLine::of);
    }

    private static MoveReview.Basis basis(ScoredLine played, ScoredLine best) {
        if (best.exact) {
            return MoveReview.Basis.PROVED;
        }
        return played.exact ? MoveReview.Basis.SCORE_PROVED : MoveReview.Basis.ESTIMATE;
    }

    private SearchResult search(Position position, int lines, StopSignal stop) {
        SearchResult result = position.empties() <= settings.exactEmpties()
                ? engine.solve(position, SolveMode.BEST_MOVE, stop, _ -> {})
                : engine.search(position, settings.limits(), lines, stop, _ -> {});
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
