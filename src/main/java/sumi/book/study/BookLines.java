package sumi.book.study;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.game.Game;

/** A book as games from the start, best first. Each ends where the book does, or where it joins an earlier one. */
public final class BookLines {
    private final Book book;
    private final int plies;
    private final double margin;
    private final BiConsumer<Game, BookMove> lines;
    private final Set<PositionKey> visited = new HashSet<>();
    private final List<Move> line = new ArrayList<>();

    private BookLines(Book book, int plies, double margin, BiConsumer<Game, BookMove> lines) {
        this.book = book;
        this.plies = plies;
        this.margin = margin;
        this.lines = lines;
    }

    /** Gives each line of at most {@code plies} moves, none losing over {@code margin} discs, with its last move. */
    public static void forEach(Book book, int plies, double margin, BiConsumer<Game, BookMove> lines) {
        new BookLines(book, plies, margin, lines).follow(Position.START);
    }

    /** How many moves it takes from the start to a board with as many discs. */
    public static int pliesOf(Position position) {
        return Position.START.empties() - position.empties();
    }

    /** Returns whether any line went on from here. */
    private boolean follow(Position position) {
        if (pliesOf(position) >= plies || !visited.add(PositionKey.of(position))) {
            return false;
        }
        List<BookMove> links = LinesToLearn.movesWithin(book, position, margin).stream()
                .filter(BookMove::linked)
                .toList();
        for (BookMove move : links) {
            line.add(move.move());
            if (!follow(position.play(move.move()))) {
                lines.accept(Game.of(Position.START, line), move);
            }
            line.removeLast();
        }
        return !links.isEmpty();
    }
}
