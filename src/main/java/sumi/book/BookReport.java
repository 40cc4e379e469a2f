package sumi.book;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Links;
import sumi.book.table.BookTable;
import sumi.book.table.Overlay;
import sumi.book.table.Scratch;

/**
 * What a book holds, and what is wrong with it.
 *
 * @param reachable the positions that games from the standard start can reach
 * @param plies the moves in the longest of those games
 * @param start the best first move
 * @param wrongLinks the positions that were searched for links which the book lacks
 * @param unsettled the positions that need another search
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

    /** Reads all of the book, and so refuses one that is damaged anywhere. */
    public static BookReport of(Book book) {
        return of(book.entries(), Scratch.MEMORY);
    }

    static BookReport of(Overlay book, Scratch scratch) {
        BookTable table = book.flattened(scratch).checked();
        int wrongLinks = 0;
        int unsettled = 0;
        IntSummaryStatistics levels = new IntSummaryStatistics();
        for (BookEntry entry : table) {
            long links = Links.into(table::has, entry.position());
            wrongLinks += entry.missesLinks(links) ? 1 : 0;
            unsettled += entry.needsSearch(links) ? 1 : 0;
            levels.accept(entry.level());
        }
        BitSet reached = new BitSet();
        int plies = reach(Position.START, table, reached);
        return new BookReport(
                table.size(),
                reached.cardinality(),
                plies,
                table.size() == 0 ? 0 : levels.getMin(),
                table.size() == 0 ? 0 : levels.getMax(),
                new Book(book).moves(Position.START).stream().findFirst(),
                wrongLinks,
                unsettled);
    }

    public boolean isSound() {
        return wrongLinks == 0 && unsettled == 0;
    }

    /** Marks the positions from here on, and returns how far into the game the last new one lies. */
    private static int reach(Position position, BookTable table, BitSet reached) {
        Optional<BookTable.NumberedEntry> found = table.numbered(PositionKey.of(position));
        if (found.isPresent() ? reached.get(found.get().number()) : !(position.mustPass() && table.has(position))) {
            return 0;
        }
        found.ifPresent(entry -> reached.set(entry.number()));
        int plies = Position.START.empties() - position.empties();
        for (Move move : position.legalMoves()) {
            plies = Math.max(plies, reach(position.play(move), table, reached));
        }
        return plies;
    }
}
