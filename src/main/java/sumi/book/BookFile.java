package sumi.book;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.eval.Score;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.SealedFormat;
import sumi.search.Limits;

/** The book on disk, as docs/book.md lays it out. */
final class BookFile {
    private static final SealedFormat FORMAT = new SealedFormat("SUMIBOOK", 1, "book");
    private static final String BUNDLED = "sumi.book";
    private static final int ENTRY_BYTES = 3 * Long.BYTES + Integer.BYTES + Short.BYTES + 4;
    private static final int EXACT = 1;
    private static final int SETTLED = 2;

    private BookFile() {}

    /** The entries as stored, whose links may point into another book. */
    static Map<PositionKey, BookEntry> read(Path path) {
        return open(path).get();
    }

    /** Checks the file's version and checksum now, and leaves the slower reading of its entries for later. */
    static Supplier<Map<PositionKey, BookEntry>> open(Path path) {
        ByteBuffer content = FORMAT.read(path);
        return () -> {
            Map<PositionKey, BookEntry> entries =
                    parse(path.toString(), content.duplicate().order(content.order()));
            entries.forEach((key, entry) -> {
                if (!isPossible(key, entry)) {
                    throw FORMAT.damaged(path.toString());
                }
            });
            return entries;
        };
    }

    /** Checks only the checksum, since checking each entry would delay the first move. */
    static Map<PositionKey, BookEntry> readBundled() {
        try (InputStream in = BookFile.class.getResourceAsStream("/" + BUNDLED)) {
            if (in == null) {
                throw new BadInputException("this build has no " + BUNDLED + ": use --book FILE or --no-book");
            }
            return parse(BUNDLED, FORMAT.open(1, BUNDLED, in).finish());
        } catch (IOException e) {
            throw FileErrors.reading(BUNDLED, e);
        }
    }

    static void write(Path path, Map<PositionKey, BookEntry> entries) {
        ByteBuffer content = SealedFormat.allocate(Math.multiplyExact(entries.size(), ENTRY_BYTES));
        new TreeMap<>(entries)
                .forEach((key, entry) -> content.putLong(key.player())
                        .putLong(key.opponent())
                        .putLong(entry.links())
                        .putInt(entry.games())
                        .putShort((short) entry.leaf().score())
                        .put((byte) entry.leaf().move().square())
                        .put((byte) entry.leaf().level())
                        .put((byte) entry.leaf().ownLevel())
                        .put((byte) ((entry.leaf().exact() ? EXACT : 0) | (entry.settled() ? SETTLED : 0))));
        FORMAT.write(path, content);
    }

    private static Map<PositionKey, BookEntry> parse(String name, ByteBuffer content) {
        if (content.remaining() % ENTRY_BYTES != 0) {
            throw FORMAT.damaged(name);
        }
        Map<PositionKey, BookEntry> entries = HashMap.newHashMap(content.remaining() / ENTRY_BYTES);
        while (content.hasRemaining()) {
            PositionKey key = new PositionKey(content.getLong(), content.getLong());
            long links = content.getLong();
            int games = content.getInt();
            int score = content.getShort();
            int square = Byte.toUnsignedInt(content.get());
            int level = Byte.toUnsignedInt(content.get());
            int ownLevel = Byte.toUnsignedInt(content.get());
            int flags = Byte.toUnsignedInt(content.get());
            if (square > Move.PASS_SQUARE || flags > (EXACT | SETTLED) || entries.containsKey(key)) {
                throw FORMAT.damaged(name);
            }
            Leaf leaf = new Leaf(new Move(square), score, level, ownLevel, (flags & EXACT) != 0);
            entries.put(key, new BookEntry(links, leaf, (flags & SETTLED) != 0, games));
        }
        return entries;
    }

    private static boolean isPossible(PositionKey key, BookEntry entry) {
        if ((key.player() & key.opponent()) != 0) {
            return false;
        }
        Position position = key.position();
        Leaf leaf = entry.leaf();
        return PositionKey.of(position).equals(key)
                && (position.isLegal(leaf.move()) || position.isOver())
                && (entry.links() & ~Links.all(position)) == 0
                && Math.abs(leaf.score()) <= Score.MAX
                && leaf.level() <= Limits.MAX_LEVEL
                && leaf.ownLevel() <= leaf.level()
                && entry.games() >= 0;
    }
}
