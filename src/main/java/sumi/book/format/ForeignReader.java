package sumi.book.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.book.entry.BookEntry;
import sumi.io.BadInputException;
import sumi.io.FileErrors;

/** Streams the records of another program's book, and names the one at which it is damaged. */
final class ForeignReader {
    private final BookFormat format;
    private final String name;
    private final InputStream in;
    private final byte[] bytes = new byte[1 << 16];
    private final ByteBuffer buffer =
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).limit(0);
    private String place = "its header";
    private long number;

    ForeignReader(BookFormat format, String name, InputStream in) {
        this.format = format;
        this.name = name;
        this.in = in;
    }

    /** A buffer from which the next {@code count} bytes can be taken. */
    ByteBuffer next(int count) {
        if (!has(count)) {
            throw fault("is truncated in " + place());
        }
        return buffer;
    }

    /** Reads the tag and the version. */
    void requireVersion(int known) {
        int tagLength = format.tag().length();
        int found = next(tagLength + 1).position(tagLength).get();
        if (found != known) {
            throw fault("has version " + found + ", and Sumi reads only version " + known);
        }
    }

    PositionKey board() {
        PositionKey key = new PositionKey(next(2 * Long.BYTES).getLong(), buffer.getLong());
        if ((key.player() & key.opponent()) != 0) {
            throw damaged("a square holds two discs");
        }
        return key;
    }

    int discs(int score) {
        if (Math.abs(score) > Long.SIZE) {
            throw damaged("it has a score of " + score);
        }
        return score;
    }

    /** The rest of the file, which is {@code count} records, as entries on Sumi's image of each board. */
    Iterator<BookEntry> entries(int count, Supplier<Optional<BookEntry>> record) {
        if (count < 0 || (count == 0 && has(1))) {
            throw damaged("it counts " + count + " positions");
        }
        place = " of " + count;
        return LongStream.rangeClosed(1, count)
                .mapToObj(next -> {
                    number = next;
                    Optional<BookEntry> entry = record.get();
                    if (number == count && has(1)) {
                        throw damaged("more follows this last one");
                    }
                    return entry;
                })
                .filter(Optional::isPresent)
                .map(entry -> entry.get().turned(Symmetry.canonical(entry.get().position())))
                .iterator();
    }

    BadInputException damaged(String cause) {
        return fault("is damaged in " + place() + ": " + cause);
    }

    private String place() {
        return number == 0 ? place : "position " + number + place;
    }

    private BadInputException fault(String problem) {
        return new BadInputException(name + ": the " + format.program() + " book " + problem);
    }

    private boolean has(int count) {
        if (buffer.remaining() < count) {
            try {
                buffer.compact();
                buffer.limit(buffer.position() + in.readNBytes(bytes, buffer.position(), buffer.remaining()))
                        .rewind();
            } catch (IOException e) {
                throw FileErrors.reading(name, e);
            }
        }
        return buffer.remaining() >= count;
    }
}
