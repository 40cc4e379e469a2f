package sumi.book.entry;

import sumi.board.Move;

/** A move to another position of the book. */
public record Link(Move move, BookEntry next) {
    /** For the side that makes the move. */
    public BookValue value() {
        return next.value().negated();
    }
}
