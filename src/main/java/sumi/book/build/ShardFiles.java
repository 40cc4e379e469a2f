package sumi.book.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;
import sumi.book.format.BookFiles;
import sumi.book.table.BookTable;
import sumi.book.table.Scratch;
import sumi.io.FileErrors;
import sumi.io.Shard;

/** The searches that shards have left beside a book, each in a small book of its own. */
public final class ShardFiles implements Entries {
    private final Map<Path, BookTable> shares = new LinkedHashMap<>();
    private final Set<Path> used = new HashSet<>();

    public ShardFiles(Path book) {
        Pattern names = Pattern.compile(Pattern.quote(book.getFileName().toString()) + "\\.shard-\\d+-of-\\d+");
        Path folder = book.toAbsolutePath().resolveSibling("");
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> names.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .forEach(file -> shares.put(file, BookFiles.load(file, Scratch.MEMORY)));
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
    }

    public static Path fileOf(Path book, Shard shard) {
        return book.resolveSibling(book.getFileName() + ".shard-" + shard.index() + "-of-" + shard.count());
    }

    /** An empty share leaves no file. */
    public static void write(Path book, Shard shard, List<BookEntry> entries) {
        if (!entries.isEmpty()) {
            BookFiles.write(fileOf(book, shard), Scratch.MEMORY.sorted(entries.iterator()));
        }
    }

    @Override
    public Optional<BookEntry> stored(PositionKey key) {
        for (Map.Entry<Path, BookTable> share : shares.entrySet()) {
            Optional<BookEntry> entry = share.getValue().stored(key);
            if (entry.isPresent()) {
                used.add(share.getKey());
                return entry;
            }
        }
        return Optional.empty();
    }

    /** For when the book is saved. A file of which nothing was asked for belongs to another round, and stays. */
    public void deleteUsed() {
        for (Path file : used) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw FileErrors.writing(file.toString(), e);
            }
        }
    }
}
