package sumi.book.format;

import static sumi.book.format.ForeignFields.NO_MOVE;
import static sumi.book.format.ForeignFields.wholeDiscs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Optional;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Leaf;
import sumi.book.table.BookTable;
import sumi.eval.Score;
import sumi.io.SealedFormat;

/** Egaroucid's {@code .egbk3}. It counts squares from h8, which only turns each board by half. */
final class EgaroucidBook {
    private static final byte VERSION = 3;
    private static final int RECORD_BYTES = 25;
    private static final byte NO_SCORE = -126;
    private static final byte NO_LEVEL = -1;

    private EgaroucidBook() {}

    static Iterator<BookEntry> read(String name, InputStream stream) {
        ForeignReader in = new ForeignReader(BookFormat.EGAROUCID, name, stream);
        in.requireVersion(VERSION);
        return in.entries(in.next(Integer.BYTES).getInt(), () -> entry(in));
    }

    static void write(BookTable book, OutputStream out) throws IOException {
        ByteBuffer bytes = SealedFormat.allocate(RECORD_BYTES)
                .put(BookFormat.EGAROUCID.tag().getBytes(StandardCharsets.US_ASCII))
                .put(VERSION)
                .putInt(book.size());
        out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
        for (BookEntry stored : book) {
            BookEntry entry = ForeignFields.onTheirBoard(stored);
            bytes.clear()
                    .putLong(entry.key().player())
                    .putLong(entry.key().opponent())
                    .put(wholeDiscs(entry.value().score()))
                    .put((byte) entry.level())
                    .putInt((int) entry.origin().lines());
            entry.leaf()
                    .ifPresentOrElse(
                            leaf -> bytes.put(wholeDiscs(leaf.score()))
                                    .put((byte) leaf.move().square())
                                    .put((byte) leaf.level()),
                            () -> bytes.put(NO_SCORE).put((byte) NO_MOVE).put(NO_LEVEL));
            out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
        }
    }

    /**
     * Egaroucid plays no leaf, and leaves stale ones in its books until it is asked to search them again. So an illegal
     * leaf is no damage, and no leaf counts for more than its position.
     */
    private static Optional<BookEntry> entry(ForeignReader in) {
        PositionKey key = in.board();
        ByteBuffer bytes = in.next(RECORD_BYTES - 2 * Long.BYTES);
        int value = bytes.get();
        int level = Math.max(0, bytes.get());
        long lines = Integer.toUnsignedLong(bytes.getInt());
        int leafScore = bytes.get();
        byte leafSquare = bytes.get();
        int leafLevel = Math.max(0, bytes.get());
        if (value == NO_SCORE || value == NO_SCORE - 1) {
            return Optional.empty();
        }
        Optional<Leaf> leaf = ForeignFields.legalMove(leafSquare, key.position())
                .filter(_ -> Math.abs(leafScore) <= Long.SIZE)
                .map(move -> new Leaf(move, Math.min(leafScore, value) * Score.DISC, leafLevel, false, 0));
        return Optional.of(BookEntry.imported(key, in.discs(value), false, level, lines, leaf));
    }
}
