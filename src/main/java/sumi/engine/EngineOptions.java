package sumi.engine;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sumi.io.Require;
import sumi.search.TranspositionTable;

/**
 * What an engine is built with.
 *
 * @param hashMegabytes the size of the transposition table
 * @param weights an evaluation weights file, or null for the bundled one
 * @param seed for every random choice
 * @param mistakes how many discs a move the engine gives away on purpose
 */
public record EngineOptions(
        int threads, int hashMegabytes, @Nullable Path weights, long seed, BookOptions book, double mistakes) {
    public static final int MAX_THREADS = 256;
    public static final int DEFAULT_HASH_MEGABYTES = hashThatFits(64);

    public EngineOptions {
        Require.inRange("the number of threads", threads, 1, MAX_THREADS);
        Require.atLeast("the hash size in MB", hashMegabytes, 1);
        Mistakes.check(mistakes);
    }

    /** Playing its best. */
    public EngineOptions(int threads, int hashMegabytes, @Nullable Path weights, long seed, BookOptions book) {
        this(threads, hashMegabytes, weights, seed, book, 0);
    }

    /** With no opening book. */
    public EngineOptions(int threads, int hashMegabytes, @Nullable Path weights, long seed) {
        this(threads, hashMegabytes, weights, seed, BookOptions.NONE);
    }

    /** No more than there are cores: a thread that waits for a core holds up all that wait for its result. */
    public int searchThreads() {
        return Math.min(threads, Runtime.getRuntime().availableProcessors());
    }

    /** A table's default size: as wanted, or at most a quarter of the heap where memory is short. */
    public static int hashThatFits(int wantedMegabytes) {
        long quarterOfHeap = Runtime.getRuntime().maxMemory() >> 22;
        return Math.clamp(quarterOfHeap, 1, Math.min(wantedMegabytes, TranspositionTable.mostMegabytes()));
    }

    public EngineOptions withHash(int megabytes) {
        return new EngineOptions(threads, megabytes, weights, seed, book, mistakes);
    }

    /** One thread, the bundled weights, no book and a fixed seed. */
    public static EngineOptions singleThreaded(int hashMegabytes) {
        return new EngineOptions(1, hashMegabytes, null, 0);
    }
}
