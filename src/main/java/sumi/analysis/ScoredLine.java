package sumi.analysis;

import java.util.List;
import java.util.stream.Stream;
import sumi.board.Move;

/**
 * A line of play from a position, and its score for the side to move.
 *
 * @param score rounded as it will be shown, so that the losses shown are the differences of the scores shown
 * @param deviation of the score, in discs; 0 if it is proved
 */
record ScoredLine(List<Move> moves, double score, double deviation) {
    /** An estimate says little of the play beyond this. */
    private static final int LONGEST_ESTIMATE = 12;

    ScoredLine {
        score = hundredths(score);
    }

    static double hundredths(double discs) {
        return Math.round(discs * 100) / 100.0;
    }

    Move move() {
        return moves.getFirst();
    }

    boolean exact() {
        return deviation == 0;
    }

    /** A proved line runs to the end of the game. */
    List<Move> shownMoves() {
        return exact() ? moves : moves.stream().limit(LONGEST_ESTIMATE).toList();
    }

    /** The same line from the position before, where {@code move} leads to it. */
    ScoredLine after(Move move) {
        return new ScoredLine(Stream.concat(Stream.of(move), moves.stream()).toList(), -score, deviation);
    }

    ScoredLine withDeviation(double discs) {
        return new ScoredLine(moves, score, discs);
    }
}
