package sumi.gui.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.analysis.ReviewListener;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;

/** Makes a review of a guest's scores. A guest names no best move, so a move loses what the score falls by. */
final class GuestReview {
    private final Game game;
    private final ReviewListener listener;
    private final Map<Integer, PositionScore> scores = new HashMap<>();

    GuestReview(Game game, ReviewListener listener) {
        this.game = game;
        this.listener = listener;
    }

    /** Takes the positions' scores in any order. */
    void add(int ply, double forBlack) {
        PositionScore score = new PositionScore(ply, forBlack, false);
        scores.put(ply, score);
        listener.scored(score);
        judge(ply - 1);
        judge(ply);
    }

    private void judge(int ply) {
        PositionScore before = scores.get(ply);
        PositionScore after = scores.get(ply + 1);
        if (before != null && after != null) {
            Color side = game.mover(ply);
            Move move = game.moves().get(ply);
            double score = after.forSide(side);
            boolean imposed = ply < game.imposedPlies();
            double best = imposed ? score : Math.max(score, before.forSide(side));
            MoveReview.Basis basis = imposed ? MoveReview.Basis.IMPOSED : MoveReview.Basis.ESTIMATE;
            listener.judged(ply, new MoveReview(game.moveNumber(ply), side, move, score, List.of(move), best, basis));
        }
    }
}
