package sumi.analysis;

import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * The verdict on one move. Scores are in discs for the side that made it.
 *
 * @param number as on a score sheet, where a pass takes the number of the move after it
 * @param score the negative of the best score in the position that the move led to
 * @param line the best move, which is the move itself if none is better, and the play expected to follow
 */
public record MoveReview(
        int number, Color side, Move move, double score, List<Move> line, double bestScore, Basis basis) {
    /** A move that loses this many discs is a mistake. */
    public static final int MISTAKE = 4;

    /** How much of a verdict is known. */
    public enum Basis {
        /** The player had no say, so no other move was looked at. */
        IMPOSED,
        ESTIMATE,
        /** The move's score is proved, and those of the other moves are estimates. */
        SCORE_PROVED,
        PROVED
    }

    public MoveReview {
        line = List.copyOf(line);
    }

    public Move best() {
        return line.getFirst();
    }

    /** The discs that the move gave away. */
    public double loss() {
        return bestScore - score;
    }

    /** By the loss as it is shown, to two decimals. */
    public boolean isMistake() {
        return Math.round(loss() * 100) >= MISTAKE * 100;
    }

    /** Whether both scores are proved. */
    public boolean exact() {
        return basis == Basis.PROVED;
    }

    public boolean scoreIsExact() {
        return exact() || basis == Basis.SCORE_PROVED;
    }

    public boolean imposed() {
        return basis == Basis.IMPOSED;
    }

    public MoveReview turned(Symmetry symmetry) {
        return new MoveReview(
                number,
                side,
                symmetry.apply(move),
                score,
                line.stream().map(symmetry::apply).toList(),
                bestScore,
                basis);
    }
}
