package sumi.database;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Game;

/**
 * Which games reached a position, and what they played there.
 *
 * <p>Each position of each game is one 64-bit entry: 43 bits of its hash, the game's row in its block, and the next
 * move. Ten more bits of the hash choose one of the block's buckets, so a query reads one small blob a block.
 */
final class PositionIndex {
    /** Stands for the next move where a game ends. */
    static final int NO_MOVE = Move.PASS_SQUARE + 1;

    private static final int BUCKETS = 1 << 10;
    private static final int MOVE_BITS = 7;
    private static final long MOVE_MASK = (1 << MOVE_BITS) - 1;
    private static final long HASH_MASK = -1L << (MOVE_BITS + Blocks.ROW_BITS);

    private final BlobTable buckets;
    private final Map<Integer, LongStream.Builder> unwritten = new HashMap<>();

    interface Visitor {
        /** The square is that of the next move on the position's {@linkplain Symmetry#canonical canonical} image. */
        void visit(int row, int square);
    }

    PositionIndex(SqliteFile file) {
        buckets = new BlobTable(file, "position_bucket");
    }

    /** A game's entries before it has a number, with each one's bucket where the row will be. */
    static long[] draftEntries(Game game) {
        long[] drafts = new long[game.positions().size()];
        for (int ply = 0; ply < drafts.length; ply++) {
            Position position = game.positions().get(ply);
            Symmetry canonical = Symmetry.canonical(position);
            long hash = hash(canonical.apply(position));
            int square = ply < game.moves().size()
                    ? canonical.apply(game.moves().get(ply)).square()
                    : NO_MOVE;
            drafts[ply] = (hash & ~MOVE_MASK) | square;
        }
        return drafts;
    }

    /** Takes effect with {@link #write}. */
    void add(int game, long[] drafts) {
        for (long draft : drafts) {
            unwritten
                    .computeIfAbsent(bucket(Blocks.blockOf(game), draft), _ -> LongStream.builder())
                    .add((draft & (HASH_MASK | MOVE_MASK)) | (long) Blocks.rowOf(game) << MOVE_BITS);
        }
    }

    void write() {
        new TreeMap<>(unwritten).forEach((bucket, added) -> {
            long[] entries = added.build().toArray();
            ByteBuffer bytes = ByteBuffer.allocate(entries.length * Long.BYTES);
            bytes.asLongBuffer().put(entries);
            buckets.append(bucket, bytes.array());
        });
        unwritten.clear();
    }

    /** Visits the games of one block that reached the position, however it was turned. */
    void search(int block, Position position, Visitor visitor) {
        long hash = hash(Symmetry.canonical(position).apply(position));
        LongBuffer stored = ByteBuffer.wrap(buckets.read(bucket(block, hash))).asLongBuffer();
        long[] entries = new long[stored.remaining()];
        stored.get(entries);
        for (long entry : entries) {
            if (((entry ^ hash) & HASH_MASK) == 0) {
                visitor.visit((int) ((entry & ~HASH_MASK) >>> MOVE_BITS), (int) (entry & MOVE_MASK));
            }
        }
    }

    void verify() {
        buckets.verify();
    }

    private static int bucket(int block, long hash) {
        return block * BUCKETS + (int) (hash >>> MOVE_BITS & (BUCKETS - 1));
    }

    /** Part of the file's format. */
    private static long hash(Position image) {
        long side = image.toMove() == Color.BLACK ? 1 : 2;
        return mix(mix(mix(side) ^ image.player()) ^ image.opponent());
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
