package sumi.book;

import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Position;
import sumi.board.PositionKey;

/**
 * What a book holds, and what is wrong with it.
 *
 * @param reachable the positions that games from the standard start can reach
 * @param plies the moves in the longest of those games
 * @param start the best first move
 * @param wrongLinks the positions whose stored links are not their moves into the book
 * @param unsettled the positions whose best move out of the book is not known
 */
public record BookReport(
        int positions,
        int reachable,
        int plies,
        int lowestLevel,
        int highestLevel,
        Optional<BookMove> start,
        int wrongLinks,
        int unsettled) {

    /** Checks a file as it is stored. */
    public static BookReport of(Path path) {
        return of(BookFile.read(path));
    }

    public static BookReport of(Book book) {
        return of(book.entries());
    }

    private static BookReport of(Map<PositionKey, BookEntry> stored) {
        Book book = Book.union(List.of(stored));
        int wrongLinks = 0;
        int unsettled = 0;
        IntSummaryStatistics levels = new IntSummaryStatistics();
        for (Map.Entry<PositionKey, BookEntry> item : book.entries().entrySet()) {
            BookEntry entry = item.getValue();
            wrongLinks += stored.getOrDefault(item.getKey(), entry).links() == entry.links() ? 0 : 1;
            unsettled += entry.settled() ? 0 : 1;
            levels.accept(entry.leaf().level());
        }
        List<Position> reachable = new Frontier(book).inside();
        return new BookReport(
                book.size(),
                reachable.size(),
                reachable.isEmpty()
                        ? 0
                        : Position.START.empties() - reachable.getLast().empties(),
                stored.isEmpty() ? 0 : levels.getMin(),
                stored.isEmpty() ? 0 : levels.getMax(),
                new Negamax(book).moves(Position.START).stream().findFirst(),
                wrongLinks,
                unsettled);
    }

    public boolean isSound() {
        return wrongLinks == 0 && unsettled == 0;
    }
}
