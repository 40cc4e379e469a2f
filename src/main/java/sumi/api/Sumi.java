package sumi.api;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

/**
 * An engine with the bundled weights and no opening book.
 *
 * <p>Any thread may call it, and calls run one at a time. Interrupting a caller ends its search, and leaves the engine
 * fit for the next.
 */
public final class Sumi implements AutoCloseable {
    /** As good as no limit, and far from overflowing a count of nanoseconds. */
    private static final Duration LONGEST_TIME = Duration.ofDays(10_000);

    private final Engine engine;

    /** The search looks at no interrupt flag, so it runs here while the caller waits. */
    private final ExecutorService searches = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("sumi").factory());

    /**
     * An engine that searches on this many threads, with a transposition table of this size.
     *
     * @throws IllegalArgumentException if there are not 1 to 256 threads, or the table is under 1 MB or too large
     */
    public Sumi(int threads, int hashMegabytes) {
        engine = Arguments.checked(() -> new Engine(new EngineOptions(threads, hashMegabytes, null, 0)));
    }

    /**
     * Searches {@code level} moves deep, with an exact ending to match.
     *
     * @throws IllegalArgumentException if the level is not from 0 to 60
     */
    public Analysis search(Board board, int level) throws InterruptedException {
        return search(board.position(), Arguments.checked(() -> Limits.ofLevel(level)));
    }

    /**
     * Searches as deep as the time allows.
     *
     * @throws IllegalArgumentException if the time is not more than zero
     */
    public Analysis search(Board board, Duration time) throws InterruptedException {
        if (!time.isPositive()) {
            throw new IllegalArgumentException("the time must be more than zero, not " + time);
        }
        Duration limit = time.compareTo(LONGEST_TIME) < 0 ? time : LONGEST_TIME;
        return search(board.position(), Limits.of(new TimeControl.PerMove(limit)));
    }

    /** Finds the exact score and a line of perfect play, however long that takes. */
    public Analysis solve(Board board) throws InterruptedException {
        Position position = board.position();
        return run(stop -> engine.solve(position, SolveMode.BEST_MOVE, stop, _ -> {}));
    }

    /** Waits for the calls under way, and ends the threads. A later search throws {@link IllegalStateException}. */
    @Override
    public synchronized void close() {
        if (!searches.isShutdown()) {
            searches.close();
            engine.close();
        }
    }

    private Analysis search(Position position, Limits limits) throws InterruptedException {
        return run(stop -> engine.search(position, limits, 1, stop, _ -> {}));
    }

    private Analysis run(Function<StopSignal, SearchResult> search) throws InterruptedException {
        StopSignal stop = new StopSignal();
        try {
            Future<SearchResult> result = searches.submit(() -> search.apply(stop));
            return new Analysis(result.get());
        } catch (RejectedExecutionException e) {
            throw new IllegalStateException("the engine is closed", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("the search failed", e);
        } finally {
            stop.stop();
        }
    }
}
