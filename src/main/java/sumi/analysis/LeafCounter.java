package sumi.analysis;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import sumi.board.Kernels;
import sumi.board.Perft;
import sumi.board.Position;
import sumi.io.Require;
import sumi.render.Reporter;
import sumi.search.StopSignal;

/**
 * Runs a perft on several threads.
 *
 * @param reference whether to count on the array board instead of the bitboards
 */
public record LeafCounter(boolean reference, int threads) {
    /** No game is longer, even with a pass after every move. */
    private static final int MAX_DEPTH = 128;

    /** The tree is cut this far down into parts for the threads and the progress line. */
    private static final int MAX_SPLIT_DEPTH = 4;

    /** Shallower parts would cost more to hand out than to count. */
    private static final int MIN_PART_DEPTH = 6;

    /** Throws {@link CancellationException} soon after it is stopped. */
    public LeafCount count(Position start, int depth, StopSignal stop, Reporter reporter) {
        Require.inRange("the depth", depth, 0, MAX_DEPTH);
        if (!reference) {
            Kernels.upgrade();
        }
        int split = Math.clamp(depth - MIN_PART_DEPTH, 0, MAX_SPLIT_DEPTH);
        long startNanos = System.nanoTime();
        long leaves = 0;
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            List<CompletableFuture<Long>> parts = positionsAfter(start, split)
                    .map(part -> CompletableFuture.supplyAsync(() -> countPart(part, depth - split, stop), pool))
                    .toList();
            for (int done = 0; done < parts.size(); done++) {
                reporter.showProgress("counting: " + 100 * done / parts.size() + "%");
                leaves += parts.get(done).join();
            }
        }
        String kernel = reference ? "array" : Kernels.nameInUse();
        return new LeafCount(depth, leaves, Duration.ofNanos(System.nanoTime() - startNanos), kernel, threads);
    }

    private long countPart(Position position, int depth, StopSignal stop) {
        return reference
                ? Perft.countOnArray(position, depth, stop::isStopped)
                : Perft.count(position, depth, stop::isStopped);
    }

    /** A game that ends on the way is among them, to be counted as its one leaf. */
    private static Stream<Position> positionsAfter(Position position, int plies) {
        return plies == 0 || position.isOver()
                ? Stream.of(position)
                : position.legalMoves().stream().flatMap(move -> positionsAfter(position.play(move), plies - 1));
    }
}
