package sumi.book.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;
import sumi.book.table.CheckedPages.PageWriter;
import sumi.io.BadInputException;
import sumi.io.SealedFormat;

/** The entries of a book file, as docs/book.md lays it out. Only what is looked at is read, by any thread. */
public final class BookTable implements Entries, Iterable<BookEntry> {
    public static final SealedFormat FORMAT = new SealedFormat("SUMIBOOK", 2, "book");

    /** As in all our binary files, though the length and the checksum are 0 here. */
    private static final int HEADER_BYTES = 20;

    /** A block's first key, and where the block starts. */
    private static final int INDEX_ROW = 3 * Long.BYTES;

    /** The number of entries, and where the index starts. */
    private static final int FOOTER_BYTES = 2 * Long.BYTES;

    private final CheckedPages pages;
    private final int size;
    private final int blocks;
    private final long indexStart;

    /** Takes the file's header for granted. {@code name} is for messages. */
    public BookTable(String name, FileBytes file) {
        pages = new CheckedPages(name, file);
        ByteBuffer footer = pages.read(pages.length() - FOOTER_BYTES, FOOTER_BYTES);
        size = (int) footer.getLong();
        indexStart = footer.getLong();
        blocks = Math.ceilDiv(size, EntryBlock.ENTRIES);
        if (size < 0 || indexStart + (long) blocks * INDEX_ROW + FOOTER_BYTES != pages.length()) {
            throw damaged();
        }
    }

    /** Writes a file of entries that come in {@link KeyOrder}, no key twice. */
    public static void write(Iterator<BookEntry> entries, OutputStream out) throws IOException {
        PageWriter pages = new PageWriter(out);
        pages.write(SealedFormat.allocate(HEADER_BYTES)
                .put(FORMAT.tag().getBytes(StandardCharsets.US_ASCII))
                .putInt(FORMAT.version())
                .putLong(0));
        LongStream.Builder index = LongStream.builder();
        ByteBuffer bytes = SealedFormat.allocate(EntryBlock.MOST_BYTES);
        long count = 0;
        while (entries.hasNext()) {
            EntryBlock block = new EntryBlock(bytes.clear());
            for (int place = 0; place < EntryBlock.ENTRIES && entries.hasNext(); place++, count++) {
                BookEntry entry = entries.next();
                if (place == 0) {
                    index.add(KeyOrder.filled(entry.key()))
                            .add(entry.key().player())
                            .add(pages.length());
                }
                block.append(entry);
            }
            pages.write(bytes);
        }
        for (long number : index.add(count).add(pages.length()).build().toArray()) {
            pages.write(bytes.clear().putLong(number));
        }
        pages.finish();
    }

    public static BookTable empty() {
        return Scratch.MEMORY.table(Collections.emptyIterator());
    }

    public int size() {
        return size;
    }

    @Override
    public Optional<BookEntry> stored(PositionKey key) {
        return numbered(key).map(NumberedEntry::entry);
    }

    /** An entry and its place in the file, from 0. */
    public record NumberedEntry(int number, BookEntry entry) {}

    public Optional<NumberedEntry> numbered(PositionKey key) {
        int number = blockOf(key);
        if (number < 0) {
            return Optional.empty();
        }
        try {
            EntryBlock block = block(number);
            int place = block.seek(key);
            return place < 0
                    ? Optional.empty()
                    : Optional.of(new NumberedEntry(number * EntryBlock.ENTRIES + place, possible(block.entry())));
        } catch (BufferUnderflowException | IllegalArgumentException _) {
            throw damaged();
        }
    }

    /** In {@link KeyOrder}. */
    @Override
    public Iterator<BookEntry> iterator() {
        return new Iterator<>() {
            private Iterator<BookEntry> rest = Collections.emptyIterator();
            private int done;

            @Override
            public boolean hasNext() {
                return done < size;
            }

            @Override
            public BookEntry next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                if (!rest.hasNext()) {
                    rest = entriesOf(done / EntryBlock.ENTRIES).iterator();
                }
                done++;
                return rest.next();
            }
        };
    }

    public Stream<BookEntry> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** Refuses the file now if any part of it is damaged. */
    public BookTable checked() {
        pages.checkAll();
        return this;
    }

    public void copyTo(OutputStream out) throws IOException {
        pages.copyTo(out);
    }

    public BadInputException damaged() {
        return pages.damaged();
    }

    /** The last block that starts at or before the key; -1 if none does. */
    private int blockOf(PositionKey key) {
        long filled = KeyOrder.filled(key);
        int low = -1;
        for (int high = blocks; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            ByteBuffer row = indexRow(middle);
            if (KeyOrder.compare(row.getLong(0), row.getLong(Long.BYTES), filled, key.player()) <= 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private List<BookEntry> entriesOf(int number) {
        List<BookEntry> entries = new ArrayList<>(EntryBlock.ENTRIES);
        try {
            for (EntryBlock block = block(number); block.advance(); ) {
                entries.add(possible(block.entry()));
            }
        } catch (BufferUnderflowException | IllegalArgumentException _) {
            throw damaged();
        }
        if (entries.size() != Math.min(EntryBlock.ENTRIES, size - number * EntryBlock.ENTRIES)) {
            throw damaged();
        }
        return entries;
    }

    private EntryBlock block(int number) {
        long start = startOf(number);
        return new EntryBlock(pages.read(start, startOf(number + 1) - start));
    }

    private long startOf(int block) {
        return block == blocks ? indexStart : indexRow(block).getLong(2 * Long.BYTES);
    }

    private ByteBuffer indexRow(int block) {
        return pages.read(indexStart + (long) block * INDEX_ROW, INDEX_ROW);
    }

    private BookEntry possible(BookEntry entry) {
        if (!entry.isPossible()) {
            throw damaged();
        }
        return entry;
    }
}
