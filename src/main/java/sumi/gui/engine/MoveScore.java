package sumi.gui.engine;

import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.gui.parts.ScoreText;
import sumi.search.Line;

/**
 * An engine's opinion of one move.
 *
 * @param error of the score: one standard deviation in discs, which is 0 if it is proved and infinite if unknown
 */
public record MoveScore(Line line, boolean fromBook, double error) {
    /** From an engine that does not say how sure it is, whose book is trusted before its estimates. */
    public static MoveScore unrated(Line line, boolean fromBook) {
        return new MoveScore(line, fromBook, line.exact() ? 0 : Double.POSITIVE_INFINITY);
    }

    public static MoveScore of(Book book, Position position, BookMove move) {
        Line line = new Line(move.discs(), move.level(), 100, move.exact(), book.line(position, move.move()));
        return new MoveScore(line, true, move.deviationDiscs());
    }

    public Move move() {
        return line.move();
    }

    /** For the side that makes the move: a whole number when exact, and else with one decimal. */
    public String text() {
        return ScoreText.of(line.score(), line.exact());
    }

    /** {@code exact}, {@code book}, or the depth with the confidence of its cuts. */
    public String source() {
        if (line.exact() || fromBook) {
            return line.exact() ? "exact" : "book";
        }
        return line.depth() + (line.confidence() < 100 ? "@" + line.confidence() + "%" : "");
    }
}
