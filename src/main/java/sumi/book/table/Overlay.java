package sumi.book.table;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;

/** A table, with entries in memory that add to its own or take their place. */
public final class Overlay implements Entries, Iterable<BookEntry> {
    private final BookTable table;
    private final Map<PositionKey, BookEntry> changes = new HashMap<>();
    private int size;

    public Overlay(BookTable table) {
        this.table = table;
        this.size = table.size();
    }

    /** Without the changes. */
    public BookTable table() {
        return table;
    }

    /** With the changes. */
    public BookTable flattened(Scratch scratch) {
        return changes.isEmpty() ? table : scratch.table(iterator());
    }

    public int size() {
        return size;
    }

    public void put(BookEntry entry) {
        if (changes.put(entry.key(), entry) == null && table.stored(entry.key()).isEmpty()) {
            size++;
        }
    }

    public Collection<BookEntry> changes() {
        return Collections.unmodifiableCollection(changes.values());
    }

    @Override
    public Optional<BookEntry> stored(PositionKey key) {
        BookEntry changed = changes.get(key);
        return changed == null ? table.stored(key) : Optional.of(changed);
    }

    public Stream<BookEntry> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** In {@link KeyOrder}. */
    @Override
    public Iterator<BookEntry> iterator() {
        List<BookEntry> sorted =
                changes.values().stream().sorted(KeyOrder.OF_ENTRIES).toList();
        return new MergedEntries(List.of(sorted.iterator(), table.iterator()), (changed, _) -> changed);
    }
}
