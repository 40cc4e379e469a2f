package sumi.book.table;

import java.nio.ByteBuffer;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Leaf;
import sumi.book.entry.Origin;

/** Steps through a run of entries, each of which is written as it differs from the one before. */
final class EntryBlock {
    static final int ENTRIES = 32;
    static final int MOST_BYTES = ENTRIES * 64;

    private static final int HAS_LEAF = 1;
    private static final int EXACT_LEAF = 2;
    private static final int OWN_LEAF_LEVEL = 4;
    private static final int SKIPPED_MOVES = 8;
    private static final int GAMES = 16;
    private static final int IMPORTED = 32;

    private final ByteBuffer bytes;
    private long filled;
    private long moverBits;
    private int end;

    /** Stands before the first entry. */
    EntryBlock(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    /** Moves on to the next entry, if there is one. */
    boolean advance() {
        if (!bytes.position(end).hasRemaining()) {
            return false;
        }
        filled ^= Packing.getSquares(bytes);
        moverBits = Packing.getBits(bytes, Long.bitCount(filled));
        int length = Byte.toUnsignedInt(bytes.get());
        end = bytes.position() + length;
        return true;
    }

    /** Moves on to this key, and returns how many entries it passed over; -1 if the key is not there. */
    int seek(PositionKey key) {
        long wanted = KeyOrder.filled(key);
        for (int passed = 0; advance(); passed++) {
            if (filled == wanted && Long.expand(moverBits, filled) == key.player()) {
                return passed;
            }
        }
        return -1;
    }

    /** Reads the entry at which it stands, once. */
    BookEntry entry() {
        long player = Long.expand(moverBits, filled);
        int flags = bytes.get();
        int level = bytes.get();
        BookValue value = new BookValue(Packing.getSigned(bytes), (int) Packing.getCount(bytes));
        boolean imported = (flags & IMPORTED) != 0;
        Origin origin = new Origin(level, imported, imported ? Packing.getCount(bytes) : 0);
        int games = (flags & GAMES) != 0 ? (int) Packing.getCount(bytes) : 0;
        Optional<Leaf> leaf = (flags & HAS_LEAF) == 0
                ? Optional.empty()
                : Optional.of(new Leaf(
                        new Move(bytes.get()),
                        value.score() + Packing.getSigned(bytes),
                        (flags & OWN_LEAF_LEVEL) != 0 ? bytes.get() : level,
                        (flags & EXACT_LEAF) != 0,
                        (flags & SKIPPED_MOVES) != 0 ? Packing.getSquares(bytes) : 0));
        return new BookEntry(new PositionKey(player, filled ^ player), value, origin, leaf, games);
    }

    /** Adds an entry at the end. */
    void append(BookEntry entry) {
        long previous = filled;
        filled = KeyOrder.filled(entry.key());
        Packing.putSquares(bytes, filled ^ previous);
        Packing.putBits(bytes, Long.compress(entry.key().player(), filled), Long.bitCount(filled));
        int lengthAt = bytes.position();
        int flags = flagsOf(entry);
        Origin origin = entry.origin();
        bytes.put((byte) 0).put((byte) flags).put((byte) origin.level());
        Packing.putSigned(bytes, entry.value().score());
        Packing.putCount(bytes, entry.value().deviation());
        if (origin.imported()) {
            Packing.putCount(bytes, origin.lines());
        }
        if ((flags & GAMES) != 0) {
            Packing.putCount(bytes, entry.games());
        }
        entry.leaf().ifPresent(leaf -> appendLeaf(leaf, flags, entry.value().score()));
        bytes.put(lengthAt, (byte) (bytes.position() - lengthAt - 1));
    }

    private void appendLeaf(Leaf leaf, int flags, int value) {
        bytes.put((byte) leaf.move().square());
        Packing.putSigned(bytes, leaf.score() - value);
        if ((flags & OWN_LEAF_LEVEL) != 0) {
            bytes.put((byte) leaf.level());
        }
        if ((flags & SKIPPED_MOVES) != 0) {
            Packing.putSquares(bytes, leaf.skipped());
        }
    }

    private static int flagsOf(BookEntry entry) {
        int flags = (entry.origin().imported() ? IMPORTED : 0) | (entry.games() != 0 ? GAMES : 0);
        if (entry.leaf().isEmpty()) {
            return flags;
        }
        Leaf leaf = entry.leaf().get();
        return flags
                | HAS_LEAF
                | (leaf.exact() ? EXACT_LEAF : 0)
                | (leaf.level() != entry.level() ? OWN_LEAF_LEVEL : 0)
                | (leaf.skipped() != 0 ? SKIPPED_MOVES : 0);
    }
}
