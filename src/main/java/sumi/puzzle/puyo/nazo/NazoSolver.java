package sumi.puzzle.puyo.nazo;

import java.util.AbstractList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;

/**
 * Finds the solutions of a puzzle on several threads, while the caller's thread watches.
 *
 * @param enough the number of solutions at which to stop, or {@link #ALL}
 * @param limit how many solutions to list; the rest are only counted
 */
public record NazoSolver(int threads, long enough, int limit) {
    public static final long ALL = Long.MAX_VALUE;

    private static final long WATCH_MILLIS = 50;

    /** Asked many times a second. */
    public interface Watcher {
        /** Is told the share of the search that is done, from 0 to 1, and the solutions so far. */
        boolean shouldStop(double searched, long solutions);
    }

    /** Once stopped, returns the solutions so far. */
    public NazoSolutions solve(NazoPuzzle puzzle, Watcher watcher) {
        SolutionCollector collector = new SolutionCollector((int) Math.min(limit, enough));
        NazoSearch search = new NazoSearch(puzzle, collector, enough);
        List<NazoSearch.Branch> branches = search.split();
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            for (int i = next.getAndIncrement(); i < branches.size(); i = next.getAndIncrement()) {
                search.search(branches.get(i));
            }
        };
        boolean complete;
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            CompletableFuture<Void> workers =
                    CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(worker, pool))
                            .limit(threads)
                            .toArray(CompletableFuture<?>[]::new));
            try {
                while (!awaitBriefly(workers)) {
                    double searched = Math.clamp((double) (next.get() - threads) / branches.size(), 0, 1);
                    if (watcher.shouldStop(searched, collector.count())) {
                        search.stop();
                    }
                }
                complete = !search.isStopped();
            } finally {
                // If the watcher throws, closing the pool must not wait for the whole search.
                search.stop();
            }
        }
        return new NazoSolutions(
                unpacked(collector.first(), puzzle.pairs()), Math.min(collector.count(), enough), complete);
    }

    /** Returns whether the workers are done, and throws what they threw. */
    private static boolean awaitBriefly(CompletableFuture<Void> workers) {
        return workers.thenApply(_ -> true)
                .completeOnTimeout(false, WATCH_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** A view, since millions of solutions fit in memory only while packed. */
    private static List<List<Placement>> unpacked(long[] lines, List<Pair> pairs) {
        return new AbstractList<>() {
            @Override
            public List<Placement> get(int index) {
                return PackedLine.unpack(lines[index], pairs);
            }

            @Override
            public int size() {
                return lines.length;
            }
        };
    }
}
