package sumi.book;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import sumi.board.Position;

/** An opening book, which never changes. It holds searches and links; {@link Negamax} makes values of them. */
public final class Book {
    public static final Book EMPTY = new Book(Map.of());

    /** For a book that has no level of its own yet. */
    public static final int DEFAULT_LEVEL = 18;

    private final Map<Key, BookEntry> entries;

    /** Takes over the map, whose links must be right. */
    Book(Map<Key, BookEntry> entries) {
        this.entries = Collections.unmodifiableMap(entries);
    }

    /** The book in the jar. */
    public static Book bundled() {
        return new Book(BookFile.readBundled());
    }

    public static Book read(Path path) {
        return open(path).get();
    }

    /** Refuses a missing or damaged file at once, but builds the book only when it is asked for. */
    public static Supplier<Book> open(Path path) {
        Supplier<Map<Key, BookEntry>> stored = BookFile.open(path);
        return () -> union(List.of(stored.get()));
    }

    /** Writes the file atomically. */
    public void write(Path path) {
        BookFile.write(path, entries);
    }

    /** This book and a file's, with the better search where both have a position. It may need settling. */
    public Book mergedWith(Path other) {
        return with(BookFile.read(other));
    }

    public int size() {
        return entries.size();
    }

    /** The level that suits additions: that of the starting position. */
    public int level() {
        BookEntry start = entries.get(Key.of(Position.START));
        return start == null ? DEFAULT_LEVEL : start.leaf().level();
    }

    Map<Key, BookEntry> entries() {
        return entries;
    }

    Book with(Map<Key, BookEntry> others) {
        return union(List.of(entries, others));
    }

    static Book union(List<Map<Key, BookEntry>> parts) {
        Set<Key> keys = new HashSet<>();
        parts.forEach(part -> keys.addAll(part.keySet()));
        return new Book(linked(parts, keys));
    }

    /** The entries of {@code parts}, linked to all of {@code keys}, which finds every transposition. */
    static Map<Key, BookEntry> linked(List<Map<Key, BookEntry>> parts, Set<Key> keys) {
        Map<Key, BookEntry> linked = HashMap.newHashMap(keys.size());
        for (Map<Key, BookEntry> part : parts) {
            part.forEach((key, entry) -> {
                Position position = key.position();
                linked.merge(key, entry.relinked(Links.into(keys, position), position), BookEntry::or);
            });
        }
        return linked;
    }
}
