package sumi.analysis;

import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Symmetry;
import sumi.render.Numbers;

/**
 * The verdict on one move. Scores are in discs for the side that made it. Another move counts as better only if it is so
 * by more than the error.
 *
 * @param number as on a score sheet, where a pass takes the number of the move after it
 * @param line the best move, which is the move itself if none is better, and the play expected to follow
 */
public record MoveReview(
        int number,
        Color side,
        Move move,
        double score,
        List<Move> line,
        double bestScore,
        Basis basis,
        Grounds grounds) {
    /** A move that loses this many discs is a mistake. */
    public static final int MISTAKE = 4;

    /** For every view of a review to show. */
    public static final String WHOSE_SCORES = "Scores are in discs for the side that moves.";

    /** How much of a verdict is known. */
    public enum Basis {
        /** The player had no say, so no other move was looked at. */
        IMPOSED,
        ESTIMATE,
        /** The move's score is proved, and those of the other moves are estimates. */
        SCORE_PROVED,
        PROVED
    }

    /** What compared the move with the others. */
    public enum Source {
        EXACT,
        BOOK,
        SEARCH,
        /** Nothing did: the move was imposed, or the only one. */
        FORCED
    }

    /**
     * What a verdict rests on.
     *
     * @param depth of the search; 0 if there was none, or it is unknown
     * @param error the discs by which another move may seem better without being so
     * @param doubt the discs by which one did seem better, where that is within the error and so no loss
     */
    public record Grounds(Source source, int depth, double error, double doubt) {}

    public MoveReview {
        line = List.copyOf(line);
    }

    /** Another engine's verdict, of whose search nothing is known. */
    public MoveReview(int number, Color side, Move move, double score, List<Move> line, double bestScore, Basis basis) {
        this(number, side, move, score, line, bestScore, basis, new Grounds(Source.SEARCH, 0, 0, 0));
    }

    static MoveReview imposed(int number, Color side, ScoredLine played) {
        List<Move> line = played.shownMoves();
        Grounds none = new Grounds(Source.FORCED, 0, 0, 0);
        return new MoveReview(number, side, line.getFirst(), played.score(), line, played.score(), Basis.IMPOSED, none);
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
        return ScoredLine.hundredths(loss()) >= MISTAKE;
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

    /** Whether the player had a say in it. */
    public boolean isChosen() {
        return !imposed() && !move.isPass();
    }

    /** Whether the player had a win here, beyond the error. */
    public boolean hadWin() {
        return !imposed() && bestScore >= 1 + grounds.error;
    }

    public Source source() {
        return grounds.source;
    }

    /** {@code exact}, {@code book} or {@code depth 18}, for a column beside the score. */
    public String sourceLabel() {
        return switch (grounds.source) {
            case EXACT -> "exact";
            case BOOK -> "book";
            case SEARCH -> grounds.depth > 0 ? "depth " + grounds.depth : "search";
            case FORCED -> imposed() ? "imposed" : "forced";
        };
    }

    public String scoreText() {
        return Numbers.score(score, scoreIsExact());
    }

    public String bestScoreText() {
        return Numbers.score(bestScore, exact());
    }

    public String lossText() {
        return Numbers.decimal(loss(), exact() ? 0 : 2);
    }

    /** The verdict in words, without its line. */
    public String describe() {
        if (move.isPass()) {
            return side + " must pass.";
        }
        if (imposed()) {
            return side + "'s " + move + " was imposed.";
        }
        String scores = " scores " + scoreText() + " for " + side;
        String by = " (" + sourceLabel() + ").";
        if (loss() > 0) {
            // Another engine may give scores without naming a better move.
            String better = best().equals(move) ? "" : ", and " + best() + " " + bestScoreText();
            return side + "'s " + move + " loses " + lossText() + ". It" + scores + better + by;
        }
        String played = side + "'s " + move + scores;
        if (grounds.doubt > 0) {
            return played + ", and no move is better by more than the error of " + Numbers.decimal(grounds.error, 1)
                    + by;
        }
        return played + (grounds.source == Source.FORCED ? ", and is the only move." : ", and is best" + by);
    }

    /** Of the position in which the move was made, which is this many plies into the game. */
    PositionScore positionScore(int ply) {
        return PositionScore.of(ply, side, ScoredLine.hundredths(bestScore + grounds.doubt), exact());
    }

    public MoveReview turned(Symmetry symmetry) {
        List<Move> turned = line.stream().map(symmetry::apply).toList();
        return new MoveReview(number, side, symmetry.apply(move), score, turned, bestScore, basis, grounds);
    }
}
