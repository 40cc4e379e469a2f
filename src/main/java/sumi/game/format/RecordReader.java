package sumi.game.format;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Streams the records of a file, once. A file without any gives one bad record that says so. */
public abstract sealed class RecordReader<T> implements Iterable<FileRecord<T>>, AutoCloseable
        permits GameReader, PositionReader {
    final Input input;
    private long count;
    private @Nullable FileRecord<T> ahead;

    RecordReader(Input input) {
        this.input = input;
    }

    /** The next record, or null at the end. After a fault, the next call must go on behind the bad record. */
    abstract @Nullable T read();

    /** Where the record that was last read, or failed, began. */
    abstract String place(long number);

    abstract String whenEmpty();

    static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith("%") || line.startsWith(";") || line.startsWith("//");
    }

    private @Nullable FileRecord<T> nextRecord() {
        try {
            T value = read();
            if (value == null) {
                return count == 0 ? new FileRecord.Bad<>(++count, input.fault(whenEmpty())) : null;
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
