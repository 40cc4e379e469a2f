package sumi.book.entry;

import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * The best move that leaves the book, as a search found it.
 *
 * @param score in {@link sumi.eval.Score} units
 * @param level of that search
 * @param skipped the moves that it left out because they were {@link Links} then
 */
public record Leaf(Move move, int score, int level, boolean exact, long skipped) {
    public BookValue value(int empties) {
        return exact ? BookValue.proved(score) : BookValue.searched(score, level, empties);
    }

    public boolean isAmong(long links) {
        return (links & Links.of(move)) != 0;
    }

    public Leaf turned(Symmetry symmetry) {
        return new Leaf(symmetry.apply(move), score, level, exact, move.isPass() ? skipped : symmetry.apply(skipped));
    }
}
