package sumi.book;

import sumi.board.Move;
import sumi.book.entry.BookValue;
import sumi.eval.Score;

/**
 * A move with its book value, for the side that makes it.
 *
 * @param linked whether it leads to another position of the book; if not, one search is all that backs it
 * @param level of that search, or of the next position's
 * @param games how many added games reached the next position
 */
public record BookMove(Move move, BookValue value, boolean linked, int level, int games) {
    /** In {@link Score} units. */
    public int score() {
        return value.score();
    }

    public double discs() {
        return Score.toDiscs(value.score());
    }

    /** How far the score may be from the truth: one standard deviation. */
    public double deviationDiscs() {
        return Score.toDiscs(value.deviation());
    }

    /** Whether every line behind the score is solved. */
    public boolean exact() {
        return value.exact();
    }

    /** Whether it is a draw line: games end on even scores, and its own is nearer to a draw than to any other. */
    public boolean isDraw() {
        return Math.abs(value.score()) < Score.DISC;
    }
}
