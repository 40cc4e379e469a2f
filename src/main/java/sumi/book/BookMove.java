package sumi.book;

import sumi.board.Move;
import sumi.eval.Score;

/**
 * A move with its book value.
 *
 * @param score in {@link Score} units, for the side to move
 * @param exact whether every line behind the score is solved
 * @param linked whether it leads to another position of the book; if not, one search is all that backs it
 * @param level of that search, or of the next position's
 * @param games how many added games reached the next position
 */
public record BookMove(Move move, int score, boolean exact, boolean linked, int level, int games) {
    public double discs() {
        return Score.toDiscs(score);
    }
}
