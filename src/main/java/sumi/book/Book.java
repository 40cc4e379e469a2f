package sumi.book;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.board.PositionKey;

/** An opening book, which never changes. It holds searches and links; {@link Negamax} makes values of them. */
public final class Book {
    public static final Book EMPTY = new Book(Map.of());

    /** For a book that has no level of its own yet. */
    public static final int DEFAULT_LEVEL = 18;

    private static @Nullable Book bundled;

    private final Map<PositionKey, BookEntry> entries;

    /** Takes over the map, whose links must be right. */
    Book(Map<PositionKey, BookEntry> entries) {
        this.entries = Collections.unmodifiableMap(entries);
    }

    /** The book in the jar, read once. */
    public static synchronized Book bundled() {
        if (bundled == null) {
            bundled = new Book(BookFile.readBundled());
        }
        return bundled;
    }

    public static Book read(Path path) {
        return open(path).get();
    }

    /** Refuses a missing or damaged file at once, but builds the book only when it is asked for. */
    public static Supplier<Book> open(Path path) {
        Supplier<Map<PositionKey, BookEntry>> stored = BookFile.open(path);
        return () -> union(List.of(stored.get()));
    }

    /** Writes the file atomically. */
    public void write(Path path) {
        BookFile.write(path, entries);
    }

    /** This book and a file's, with the better search where both have a position. Some positions may need another search. */
    public Book mergedWith(Path other) {
        return with(BookFile.read(other));
    }

    public int size() {
        return entries.size();
    }

    /** The level that suits additions: that of the starting position. */
    public int level() {
        BookEntry start = entries.get(PositionKey.of(Position.START));
        return start == null ? DEFAULT_LEVEL : start.leaf().level();
    }

    Map<PositionKey, BookEntry> entries() {
        return entries;
    }

    Book with(Map<PositionKey, BookEntry> others) {
        return union(List.of(entries, others));
    }

    static Book union(List<Map<PositionKey, BookEntry>> parts) {
        Set<PositionKey> keys = new HashSet<>();
        parts.forEach(part -> keys.addAll(part.keySet()));
        return new Book(linked(parts, keys));
    }

    /** The entries of {@code parts}, linked to all of {@code keys}, which finds every transposition. */
    static Map<PositionKey, BookEntry> linked(List<Map<PositionKey, BookEntry>> parts, Set<PositionKey> keys) {
        Map<PositionKey, BookEntry> linked = HashMap.newHashMap(keys.size());
        for (Map<PositionKey, BookEntry> part : parts) {
            part.forEach((key, entry) -> {
                Position position = key.position();
                linked.merge(key, entry.relinked(Links.into(keys, position), position), BookEntry::or);
            });
        }
        return linked;
    }
}
