package sumi.analysis;

import java.util.Optional;
import sumi.analysis.MoveReview.Basis;
import sumi.analysis.MoveReview.Grounds;
import sumi.analysis.MoveReview.Source;
import sumi.board.Color;

/**
 * A played move beside the best other one, as one search or the book sees them.
 *
 * @param rival empty if no other move can be better
 * @param deviation of what is known about the other moves, in discs
 */
record Comparison(ScoredLine played, Optional<ScoredLine> rival, double deviation, Source source, int depth) {
    /**
     * How many deviations a loss must exceed, were the two scores' errors independent. They are mostly shared, so this
     * is far more cautious than it looks.
     */
    private static final double DEVIATIONS_TO_BLAME = 1.25;

    /** By how much the rival seems better; 0 if it does not. */
    double gap() {
        return ScoredLine.hundredths(best().score() - played.score());
    }

    /** The largest gap that the two scores' errors would explain. */
    double error() {
        return ScoredLine.hundredths(DEVIATIONS_TO_BLAME * Math.hypot(played.deviation(), deviation));
    }

    /** What the position is worth. Even a proved line is only as sure to be best as the others are to be worse. */
    ScoredLine best() {
        ScoredLine best = rival.filter(other -> other.score() > played.score()).orElse(played);
        return best.withDeviation(deviation > 0 ? deviation : played.deviation());
    }

    MoveReview verdict(int number, Color side) {
        boolean isBlamed = gap() > error();
        ScoredLine best = isBlamed ? best() : played;
        Basis basis = !played.exact() ? Basis.ESTIMATE : deviation == 0 ? Basis.PROVED : Basis.SCORE_PROVED;
        return new MoveReview(
                number,
                side,
                played.move(),
                played.score(),
                best.shownMoves(),
                best.score(),
                basis,
                new Grounds(source, depth, error(), isBlamed ? 0 : gap()));
    }
}
