package sumi.book.format;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Iterator;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import sumi.book.entry.BookEntry;
import sumi.book.table.BookTable;
import sumi.book.table.FileBytes;
import sumi.book.table.Scratch;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Overwrite;
import sumi.io.SealedInput;

/** Opens and writes books of every format. A file's content tells its format, and reading never changes it. */
public final class BookFiles {
    private static final String BUNDLED = "sumi.book";
    private static final int HEADER_BYTES = 20;

    /** Up to this size, reading or converting a book takes no time to speak of. */
    private static final long SMALL_BYTES = 1 << 19;

    /** Nor does checking all of it, up to this size. */
    private static final long CHECKED_BYTES = 1 << 24;

    private BookFiles() {}

    /** For playing and reading: quick, except for the first time with a large book that must be converted. */
    public static BookTable open(Path file) {
        return open(file, BookCache.ofUser());
    }

    static BookTable open(Path file, BookCache cache) {
        try {
            BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
            if (!state.isRegularFile() || state.size() <= SMALL_BYTES) {
                return load(file, Scratch.MEMORY);
            }
            if (isCurrent(file)) {
                BookTable table = new BookTable(file.toString(), FileBytes.map(file));
                return state.size() <= CHECKED_BYTES ? table.checked() : table;
            }
            return cache.copyOf(
                    UUID.nameUUIDFromBytes(file.toRealPath().toString().getBytes(StandardCharsets.UTF_8))
                            .toString(),
                    state.size() + "-" + state.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                    scratch -> out -> writeAsCurrent(file, scratch, out));
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
    }

    /** A checked copy, which keeps no hold on the file, so that it can be replaced. */
    public static BookTable load(Path file, Scratch scratch) {
        return new BookTable(file.toString(), scratch.keep(out -> writeAsCurrent(file, scratch, out))).checked();
    }

    /** The book that comes with Sumi. A jar packs it, so it is mapped from a copy. */
    public static BookTable bundled() {
        URL resource = BookFiles.class.getResource("/" + BUNDLED);
        if (resource == null) {
            throw new BadInputException("this build has no " + BUNDLED + ": use --book FILE or --no-book");
        }
        try {
            return resource.openConnection() instanceof JarURLConnection packed
                    ? unpacked(packed, BookCache.ofUser())
                    : new BookTable(BUNDLED, FileBytes.map(Path.of(resource.toURI())));
        } catch (IOException e) {
            throw FileErrors.reading(BUNDLED, e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static BookTable unpacked(JarURLConnection packed, BookCache cache) throws IOException {
        return cache.copyOf("bundled", Long.toHexString(packed.getJarEntry().getCrc()), _ -> out -> {
            try (InputStream in = packed.getInputStream()) {
                in.transferTo(out);
            }
        });
    }

    /** Writes a Sumi book atomically, from entries that are in order. */
    public static void write(Path file, Iterator<BookEntry> entries) {
        AtomicFile.write(file, out -> BookTable.write(entries, out));
    }

    /** Writes a book in the format that {@code to} names by its ending, and returns the number of positions. */
    public static int convert(Path from, Path to, Overwrite overwrite) {
        BookFormat format = BookFormat.named(to)
                .orElseThrow(() -> new BadInputException(
                        to + " must end in .book for Sumi, .dat for Edax or .egbk3 for Egaroucid"));
        AtomicFile.requireWritable(to);
        if (!Overwrite.startOf(to).isEmpty()) {
            overwrite.confirm(to + " is there already, and all that it holds would be lost");
        }
        BookTable book = load(from, Scratch.beside(to));
        AtomicFile.write(
                to,
                switch (format) {
                    case SUMI -> book::copyTo;
                    case EDAX -> out -> EdaxBook.write(book, out);
                    case EGAROUCID -> out -> EgaroucidBook.write(book, out);
                });
        return book.size();
    }

    private static boolean isCurrent(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return formatOf(file, in) == BookFormat.SUMI && isCurrent(file, in);
        }
    }

    private static boolean isCurrent(Path file, InputStream in) throws IOException {
        in.mark(HEADER_BYTES);
        int version = BookTable.FORMAT.open(1, file.toString(), in).version();
        in.reset();
        return version == BookTable.FORMAT.version();
    }

    private static BookFormat formatOf(Path file, InputStream in) throws IOException {
        in.mark(HEADER_BYTES);
        String start = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        in.reset();
        return BookFormat.startingAs(start)
                .orElseThrow(
                        () -> new BadInputException(file + ": not a Sumi book file, nor one of Edax's or Egaroucid's"));
    }

    private static void writeAsCurrent(Path file, Scratch scratch, OutputStream out) throws IOException {
        String name = file.toString();
        try (InputStream in = input(file)) {
            switch (formatOf(file, in)) {
                case EDAX -> BookTable.write(scratch.sorted(EdaxBook.read(name, in)), out);
                case EGAROUCID -> BookTable.write(scratch.sorted(EgaroucidBook.read(name, in)), out);
                case SUMI -> {
                    if (isCurrent(file, in)) {
                        in.transferTo(out);
                    } else {
                        SealedInput old = BookTable.FORMAT.open(1, name, in);
                        BookTable.write(BookMigration.entries(old, scratch), out);
                    }
                }
            }
        }
    }

    private static InputStream input(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot read " + file + ": it is a directory");
        }
        try {
            return new BufferedInputStream(Files.newInputStream(file));
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
    }
}
