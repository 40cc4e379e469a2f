package sumi.book.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.table.Overlay;

/** A book that is being changed, and keeps its values up to date. A change costs only the positions that lead to it. */
public record BookDraft(Overlay entries) {
    /** Puts each position before all that lead to it. */
    public static final Comparator<PositionKey> LATEST_FIRST = Comparator.<PositionKey>comparingInt(
                    key -> key.position().empties())
            .thenComparing(key -> key.position().mobility() == 0)
            .thenComparing(Comparator.naturalOrder());

    /** Stores the entries and backs their values up. Returns their keys, and those of all that lead to them. */
    Set<PositionKey> put(Collection<BookEntry> changed) {
        NavigableSet<PositionKey> waiting = new TreeSet<>(LATEST_FIRST);
        for (BookEntry entry : changed) {
            entries.put(entry);
            waiting.add(entry.key());
        }
        Set<PositionKey> touched = new HashSet<>();
        while (!waiting.isEmpty()) {
            BookEntry old = entries.stored(waiting.removeFirst()).orElseThrow();
            BookEntry revalued = entries.revalued(old);
            if (!revalued.equals(old)) {
                entries.put(revalued);
            }
            touched.add(old.key());
            parentsOf(old.position()).forEach(parent -> waiting.add(PositionKey.of(parent)));
        }
        return touched;
    }

    /** The book's positions with a move to this one, turned as it is. A pass that the book leaves out is stepped over. */
    List<Position> parentsOf(Position position) {
        List<Position> parents = new ArrayList<>();
        for (Position before : Predecessors.of(position)) {
            Optional<BookEntry> entry = entries.stored(PositionKey.of(before));
            if (entry.isPresent()) {
                parents.add(before);
            } else if (before.mobility() == 0 && entries.has(before)) {
                parents.addAll(parentsOf(before));
            }
        }
        return parents;
    }
}
