package sumi.book.study;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookMove;

/** Adds up how many scored positions a book has, and how far its best moves' scores are from theirs. */
public final class BookAccuracy {
    /** A score whose own deviation is below this many discs is settled. */
    public static final double SETTLED = 0.5;

    private final Book book;
    private final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics settledErrors = new DoubleSummaryStatistics();
    private long positions;
    private long settledWithinADisc;
    private long withinDeviation;

    public BookAccuracy(Book book) {
        this.book = book;
    }

    /** Both numbers are in discs. */
    public void add(Position position, double score, double deviation) {
        positions++;
        List<BookMove> moves = book.moves(position);
        if (moves.isEmpty()) {
            return;
        }
        double error = Math.abs(moves.getFirst().discs() - score);
        errors.accept(error);
        withinDeviation += error <= moves.getFirst().deviationDiscs() ? 1 : 0;
        if (deviation < SETTLED) {
            settledErrors.accept(error);
            settledWithinADisc += error <= 1 ? 1 : 0;
        }
    }

    public long positions() {
        return positions;
    }

    /** The positions for which the book has a move. */
    public long covered() {
        return errors.getCount();
    }

    public double meanError() {
        return errors.getAverage();
    }

    /** Of those covered. If the book's deviations are right, this is about two in three. */
    public long withinDeviation() {
        return withinDeviation;
    }

    /** Of those covered. */
    public long settled() {
        return settledErrors.getCount();
    }

    public double settledError() {
        return settledErrors.getAverage();
    }

    public long settledWithinADisc() {
        return settledWithinADisc;
    }
}
