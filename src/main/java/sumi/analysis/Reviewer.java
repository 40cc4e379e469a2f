package sumi.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import sumi.board.Color;
import sumi.board.Move;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.search.StopSignal;

/**
 * Reviews games from the end backwards. The move that was played is then already scored, by the position it led to,
 * and the table holds what followed it. A position is worth that score, or that of a better move.
 */
public record Reviewer(Engine engine, ReviewSettings settings) {
    /**
     * Tells the listener of each score as it is found, from the last position to the first.
     *
     * @throws CancellationException when stopped
     */
    public GameReview review(Game game, StopSignal stop, ReviewListener listener) {
        MoveJudge judge = new MoveJudge(engine, settings, stop);
        List<PositionScore> scores = new ArrayList<>();
        List<MoveReview> moves = new ArrayList<>();
        // An unfinished game's last move may be blamed on this score alone.
        ScoredLine best = judge.value(game.position(), settings.deeper());
        scores.add(PositionScore.of(game.moves().size(), game.position().toMove(), best.score(), best.exact()));
        listener.scored(scores.getLast());
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Move move = game.moves().get(ply);
            Color side = game.mover(ply);
            ScoredLine played = best.after(move);
            if (ply < game.imposedPlies()) {
                best = played;
                moves.add(MoveReview.imposed(game.moveNumber(ply), side, played));
            } else {
                Comparison comparison = judge.compare(game.positions().get(ply), _ -> played);
                best = comparison.best();
                moves.add(comparison.verdict(game.moveNumber(ply), side));
            }
            listener.judged(ply, moves.getLast());
            scores.add(moves.getLast().positionScore(ply));
            listener.scored(scores.getLast());
        }
        return new GameReview(game, scores.reversed(), moves.reversed());
    }

    /** The same from an empty table, so that the scores do not depend on what was searched before. */
    public GameReview reviewAfresh(Game game, StopSignal stop, ReviewListener listener) {
        engine.clearTable();
        return review(game, stop, listener);
    }
}
