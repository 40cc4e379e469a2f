package sumi.book.format;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.Backup;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Leaf;
import sumi.book.entry.Links;
import sumi.book.entry.Origin;
import sumi.book.table.BookTable;
import sumi.book.table.Revaluation;
import sumi.book.table.Scratch;
import sumi.io.SealedInput;
import sumi.search.Limits;

/** Turns a book of version 1 into today's entries. It stored no values, so they are what its negamax made them. */
final class BookMigration {
    /** Two boards, the links, the games, the leaf's score and square, two levels and the flags. */
    private static final int ENTRY_BYTES = 34;

    private static final int EXACT = 1;
    private static final int SETTLED = 2;

    private BookMigration() {}

    static Iterator<BookEntry> entries(SealedInput in, Scratch scratch) {
        ByteBuffer content = in.finish();
        if (content.remaining() % ENTRY_BYTES != 0) {
            throw in.damaged();
        }
        int count = content.remaining() / ENTRY_BYTES;
        BookTable table = scratch.table(scratch.sorted(
                IntStream.range(0, count).mapToObj(_ -> entry(content, in)).iterator()));
        if (table.size() != count) {
            throw in.damaged();
        }
        return new Revaluation(table, Backup::negamax).iterator();
    }

    private static BookEntry entry(ByteBuffer content, SealedInput in) {
        PositionKey key = new PositionKey(content.getLong(), content.getLong());
        long links = content.getLong();
        int games = content.getInt();
        int score = content.getShort();
        int square = Byte.toUnsignedInt(content.get());
        int level = Byte.toUnsignedInt(content.get());
        int leafLevel = Byte.toUnsignedInt(content.get());
        int flags = Byte.toUnsignedInt(content.get());
        if ((key.player() & key.opponent()) != 0
                || !PositionKey.of(key.position()).equals(key)
                || square > Move.PASS_SQUARE
                || flags > (EXACT | SETTLED)
                || level > Limits.MAX_LEVEL
                || leafLevel > level) {
            throw in.damaged();
        }
        Position position = key.position();
        Move move = new Move(square);
        // A leaf that was not known to be the best move out of the book says nothing of the other moves.
        long skipped = ((flags & SETTLED) != 0 ? links : Links.all(position)) & ~Links.of(move);
        Leaf leaf = new Leaf(move, score, leafLevel, (flags & EXACT) != 0, skipped);
        BookEntry entry = new BookEntry(
                key,
                leaf.value(position.empties()),
                Origin.searched(level),
                Optional.of(leaf).filter(_ -> !position.isOver()),
                games);
        if (!entry.isPossible()) {
            throw in.damaged();
        }
        return entry;
    }
}
