package sumi.game.format;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Streams the records of a file, once. A file without any gives one bad record that says so. */
public abstract sealed class RecordReader<T> implements Iterable<FileRecord<T>>, AutoCloseable
        permits ParsedGameReader, PositionReader {
    final Input input;
    private final String whenEmpty;
    private long count;
    private boolean foundNone;

    private @Nullable FileRecord<T> ahead;

    RecordReader(Input input, String whenEmpty) {
        this.input = input;
        this.whenEmpty = whenEmpty;
    }

    /** The next record, or null at the end. After a fault, the next call must go on behind the bad record. */
    abstract @Nullable T read();

    /** Where the record that was last read, or failed, began. */
    abstract String place(long number);

    String placeBeingRead() {
        return input.place(place(count + 1));
    }

    /** Whether this is the only record that the reader gives. On a pipe this waits for the next. */
    public boolean isOnly(FileRecord<?> record) {
        return record.number() == 1 && !hasMore();
    }

    /** Whether the one bad record says that the file has none at all. */
    public boolean foundNone() {
        return foundNone;
    }

    static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith("%") || line.startsWith(";") || line.startsWith("//");
    }

    private @Nullable FileRecord<T> nextRecord() {
        try {
            T value = read();
            if (value == null) {
                foundNone |= count == 0;
                return count == 0 ? new FileRecord.Bad<>(++count, input.fault(whenEmpty)) : null;
            }
            count++;
            return new FileRecord.Good<>(count, input.place(place(count)), value);
        } catch (BadInputException e) {
            if (e.getCause() instanceof IOException) {
                throw e;
            }
            count++;
            return new FileRecord.Bad<>(count, e.at(input.place(place(count))));
        }
    }

    /** Whether another record follows, good or bad. On a pipe this waits for it. */
    public boolean hasMore() {
        if (ahead == null) {
            ahead = nextRecord();
        }
        return ahead != null;
    }

    @Override
    public Iterator<FileRecord<T>> iterator() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return hasMore();
            }

            @Override
            public FileRecord<T> next() {
                FileRecord<T> item = hasNext() ? ahead : null;
                if (item == null) {
                    throw new NoSuchElementException();
                }
                ahead = null;
                return item;
            }
        };
    }

    @Override
    public void close() {
        input.close();
    }
}
