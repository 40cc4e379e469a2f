package sumi.book.table;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import sumi.book.entry.BookEntry;
import sumi.io.AtomicFile.WriteStep;
import sumi.io.FileErrors;

/** A place for tables that are needed only while Sumi runs. */
@FunctionalInterface
public interface Scratch {
    /** How many entries are sorted in memory at a time. They take about 40 MB. */
    int RUN = 200_000;

    Scratch MEMORY = content -> {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            content.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return FileBytes.of(out.toByteArray());
    };

    /** In this file's folder. The system frees the room when the process ends, however it ends. */
    static Scratch beside(Path file) {
        return content -> {
            try (FileChannel channel = FileChannel.open(
                    Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".sumi-", ".scratch"),
                    READ,
                    WRITE,
                    DELETE_ON_CLOSE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                return FileBytes.map(channel);
            } catch (IOException e) {
                throw FileErrors.writing(file.toString(), e);
            }
        };
    }

    FileBytes keep(WriteStep<OutputStream> content);

    /** Of entries that come in {@link KeyOrder}. */
    default BookTable table(Iterator<BookEntry> entries) {
        return new BookTable("a temporary book", keep(out -> BookTable.write(entries, out)));
    }

    /** Sorts any number of entries in bounded memory. Of two with one key, the deeper stays. */
    default Iterator<BookEntry> sorted(Iterator<BookEntry> entries) {
        return sorted(entries, RUN);
    }

    default Iterator<BookEntry> sorted(Iterator<BookEntry> entries, int runLength) {
        List<Iterator<BookEntry>> runs = new ArrayList<>();
        while (entries.hasNext()) {
            List<BookEntry> run = new ArrayList<>();
            while (run.size() < runLength && entries.hasNext()) {
                run.add(entries.next());
            }
            run.sort(KeyOrder.OF_ENTRIES);
            runs.add(entries.hasNext() ? table(run.iterator()).iterator() : run.iterator());
        }
        return new MergedEntries(runs, BookEntry::or);
    }
}
