package sumi.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import sumi.board.Bitboards;
import sumi.io.BadInputException;

/**
 * The results of earlier searches, shared by all threads.
 *
 * <p>An exact score must be a proof, so a slot holds the whole board and no collision is possible. A bucket is one cache
 * line: a version and two slots. The version is odd while a thread writes, and a reader that sees it change ignores what
 * it read. Nobody ever waits.
 */
public final class TranspositionTable {
    /** Left for everything else in the heap. In a heap that is quite full, even reporting the error fails. */
    private static final int SPARE_MEGABYTES = 96;

    private static final int BUCKET_BYTES = 64;

    /** The most that one array can hold. */
    private static final int MAX_MEGABYTES = 16_000;

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int BUCKET_WORDS = BUCKET_BYTES / Long.BYTES;
    private static final int SLOT_WORDS = 3;

    /** G1 starts a large array on a page boundary; skipping this much after its header lands on a cache line. */
    private static final int PADDING = 6;

    private final long[] words;
    private final long buckets;
    private int generation;

    public TranspositionTable(long bytes) {
        buckets = Math.max(1, bytes / BUCKET_BYTES);
        words = new long[Math.toIntExact(PADDING + buckets * BUCKET_WORDS)];
    }

    /** The largest table that this heap has room for. */
    public static int mostMegabytes() {
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        return Math.clamp(heap - SPARE_MEGABYTES, 1, MAX_MEGABYTES);
    }

    /** A table of the size that a user asked for, who is told if it does not fit. */
    public static TranspositionTable ofMegabytes(int megabytes) {
        int most = mostMegabytes();
        if (megabytes > most) {
            throw new BadInputException(
                    "a hash of " + megabytes + " MB does not fit in memory: the most is " + most + " MB");
        }
        return new TranspositionTable((long) megabytes << 20);
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    /** Makes all that is stored the first to be replaced. Call it between searches. */
    void age() {
        generation = (generation + 1) & 0xFF;
    }

    /** The position's {@link TableEntry}, or {@link TableEntry#NONE}. */
    long probe(long player, long opponent) {
        int bucket = bucketOf(player, opponent);
        long version = (long) WORDS.getAcquire(words, bucket);
        int slot = find(bucket, player, opponent);
        if (slot < 0) {
            return TableEntry.NONE;
        }
        long entry = words[slot + 2];
        VarHandle.loadLoadFence();
        return (version & 1) == 0 && version == (long) WORDS.getOpaque(words, bucket) ? entry : TableEntry.NONE;
    }

    /**
     * Starts loading a position's bucket. Java has no prefetch, but several of these loads in a row wait for memory
     * together. The caller must keep the result, or the JIT drops the load.
     */
    long touch(long player, long opponent) {
        return words[bucketOf(player, opponent)];
    }

    void store(long player, long opponent, long entry) {
        int bucket = bucketOf(player, opponent);
        long version = words[bucket] & ~1L;
        if (!WORDS.compareAndSet(words, bucket, version, version + 1)) {
            return;
        }
        int slot = find(bucket, player, opponent);
        if (slot >= 0) {
            words[slot + 2] = TableEntry.withGeneration(TableEntry.merge(words[slot + 2], entry), generation);
        } else {
            int first = bucket + 1;
            int second = first + SLOT_WORDS;
            slot = worth(words[first + 2]) <= worth(words[second + 2]) ? first : second;
            words[slot] = player;
            words[slot + 1] = opponent;
            words[slot + 2] = TableEntry.withGeneration(entry, generation);
        }
        WORDS.setRelease(words, bucket, version + 2);
    }

    private int find(int bucket, long player, long opponent) {
        int first = bucket + 1;
        if (words[first] == player && words[first + 1] == opponent) {
            return first;
        }
        int second = first + SLOT_WORDS;
        return words[second] == player && words[second + 1] == opponent ? second : -1;
    }

    private int worth(long entry) {
        return TableEntry.thoroughness(entry) + (TableEntry.generation(entry) == generation ? 1 << 16 : 0);
    }

    private int bucketOf(long player, long opponent) {
        return PADDING + (int) Math.unsignedMultiplyHigh(Bitboards.hash(player, opponent), buckets) * BUCKET_WORDS;
    }
}
