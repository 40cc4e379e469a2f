package sumi.book.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.search.Limits;

/** Somewhere to look positions up. */
@FunctionalInterface
public interface Entries {
    /** For a book that has no level of its own yet. */
    int DEFAULT_LEVEL = 18;

    Optional<BookEntry> stored(PositionKey key);

    /** Egaroucid's books leave out the positions in which a side has no move, so those follow from the next one. */
    default Optional<BookEntry> find(Position position) {
        PositionKey key = PositionKey.of(position);
        Optional<BookEntry> entry = stored(key);
        if (entry.isPresent() || position.mobility() != 0) {
            return entry;
        }
        return stored(PositionKey.of(position.withTurnPassed()))
                .filter(next -> next.origin().imported())
                .map(next -> next.beforePass(key));
    }

    /** The entry turned to this board, so that its leaf is a move here. */
    default Optional<BookEntry> findAsPlayed(Position position) {
        return find(position)
                .map(entry -> entry.turned(Symmetry.canonical(position).inverse()));
    }

    /** The level that suits additions: that of the starting position. */
    default int level() {
        return find(Position.START)
                // Egaroucid has levels that stand for "unknown" and "set by hand".
                .filter(start -> start.level() <= Limits.MAX_LEVEL
                        && (start.level() > 0 || !start.origin().imported()))
                .map(BookEntry::level)
                .orElse(DEFAULT_LEVEL);
    }

    default boolean has(Position position) {
        return find(position).isPresent();
    }

    /** With the moves as they are on this board. */
    default List<Link> links(Position from) {
        List<Link> links = new ArrayList<>();
        for (Move move : from.legalMoves()) {
            Optional<BookEntry> next = find(from.play(move));
            if (next.isPresent()) {
                links.add(new Link(move, next.get()));
            }
        }
        return links;
    }

    /** The entry, with the value that its links here give it. */
    default BookEntry revalued(BookEntry entry) {
        return entry.withValue(Backup.of(entry, links(entry.position())));
    }
}
