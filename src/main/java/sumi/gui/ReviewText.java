package sumi.gui;

import java.util.Optional;
import sumi.analysis.MoveReview;
import sumi.board.Move;
import sumi.game.GameCursor;
import sumi.gui.parts.Theme;
import sumi.render.Numbers;

/** What a review says of the position that is shown. */
final class ReviewText {
    private static final int MOVES_SHOWN = 10;

    private ReviewText() {}

    /** Empty where there is no review. */
    static String of(ReviewResults review, GameCursor place) {
        boolean deciding = review.decidingPly(place.line()).equals(Optional.of(place.ply()));
        return review.verdictAt(place)
                .map(verdict -> describe(verdict) + (deciding ? " It decided the game." : ""))
                .orElse("");
    }

    private static String describe(MoveReview verdict) {
        if (verdict.imposed()) {
            return verdict.side() + "'s " + verdict.move() + " was imposed.";
        }
        String played = verdict.side() + " played " + verdict.move();
        String lost = played + " and lost " + Numbers.decimal(verdict.loss(), verdict.exact() ? 0 : 1) + ".";
        if (verdict.loss() > 0 && verdict.best().equals(verdict.move())) {
            // A guest engine gives scores, but names no better move.
            return lost;
        }
        return "Best, " + Theme.score(verdict.bestScore(), verdict.exact()) + ": "
                + Move.spaced(verdict.line().stream().limit(MOVES_SHOWN).toList()) + "\n"
                + (verdict.loss() > 0 ? lost : played + ", the best move.");
    }
}
