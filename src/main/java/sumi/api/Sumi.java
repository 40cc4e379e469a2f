package sumi.api;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.book.Book;
import sumi.engine.BookOptions;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.search.SolveMode;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

/**
 * An engine with the bundled weights and opening book. Only {@link #bookMoves} looks into the book.
 *
 * <p>Any thread may call it, and calls run one at a time. Interrupting a caller ends its search, and leaves the engine
 * fit for the next. A listener to progress runs on the engine's thread, and must not call the engine.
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
        BookOptions book = new BookOptions(true, Book::bundled, null, 0);
        engine = Arguments.checked(() -> new Engine(new EngineOptions(threads, hashMegabytes, null, 0, book)));
    }

    /**
     * Searches {@code level} moves deep, with an exact ending to match.
     *
     * @throws IllegalArgumentException if the level is not from 0 to 60
     */
    public Analysis search(Board board, int level) throws InterruptedException {
        Limits limits = limits(level);
        return new Analysis(run(stop -> engine.search(board.position(), limits, 1, stop, _ -> {})));
    }

    /**
     * Searches as deep as the time allows.
     *
     * @throws IllegalArgumentException if the time is not more than zero
     */
    public Analysis search(Board board, Duration time) throws InterruptedException {
        Limits limits = limits(time);
        return new Analysis(run(stop -> engine.search(board.position(), limits, 1, stop, _ -> {})));
    }

    /**
     * The best {@code count} moves at a level, best first: fewer if the board has fewer, and none when the game is over.
     *
     * @throws IllegalArgumentException if the count is not at least 1, or the level not from 0 to 60
     */
    public List<Analysis> bestMoves(Board board, int count, int level) throws InterruptedException {
        return bestMoves(board, count, level, _ -> {});
    }

    /** The same, and tells {@code progress} of the best moves at each depth. */
    public List<Analysis> bestMoves(Board board, int count, int level, Consumer<List<Analysis>> progress)
            throws InterruptedException {
        return bestMoves(board, count, limits(level), progress);
    }

    /** The same, as deep as the time allows. */
    public List<Analysis> bestMoves(Board board, int count, Duration time, Consumer<List<Analysis>> progress)
            throws InterruptedException {
        return bestMoves(board, count, limits(time), progress);
    }

    /** Finds the exact score and a line of perfect play, however long that takes. */
    public Analysis solve(Board board) throws InterruptedException {
        return solve(board, _ -> {});
    }

    /** The same, and tells {@code progress} of each estimate on the way. */
    public Analysis solve(Board board, Consumer<Analysis> progress) throws InterruptedException {
        return new Analysis(run(stop -> engine.solve(
                board.position(), SolveMode.BEST_MOVE, stop, soFar -> progress.accept(new Analysis(soFar)))));
    }

    /** The opening book's moves with their values, best first; none when the board is not in the book. */
    public List<Analysis> bookMoves(Board board) throws InterruptedException {
        return run(_ -> engine.bookMoves(board.position()))
                .map(book -> Analysis.ofEachMove(book.result()))
                .orElse(List.of());
    }

    /**
     * Judges each of a game's {@link GameRecord#moves} by a search at this level, and exactly from 20 empty squares.
     *
     * @throws IllegalArgumentException if the level is not from 0 to 60
     */
    public List<ReviewedMove> review(GameRecord game, int level) throws InterruptedException {
        Reviewer reviewer = new Reviewer(engine, ReviewSettings.of(Optional.of(limits(level))));
        return run(stop -> reviewer.review(game.game(), stop, _ -> {})).moves().stream()
                .map(ReviewedMove::new)
                .toList();
    }

    /** Waits for the calls under way, and ends the threads. A later search throws {@link IllegalStateException}. */
    @Override
    public synchronized void close() {
        if (!searches.isShutdown()) {
            searches.close();
            engine.close();
        }
    }

    private List<Analysis> bestMoves(Board board, int count, Limits limits, Consumer<List<Analysis>> progress)
            throws InterruptedException {
        int lines = Arguments.checked(() -> Require.atLeast("the number of moves", count, 1));
        return Analysis.ofEachMove(run(stop -> engine.search(
                board.position(), limits, lines, stop, soFar -> progress.accept(Analysis.ofEachMove(soFar)))));
    }

    private static Limits limits(int level) {
        return Arguments.checked(() -> Limits.ofLevel(level));
    }

    private static Limits limits(Duration time) {
        if (!time.isPositive()) {
            throw new IllegalArgumentException("the time must be more than zero, not " + time);
        }
        return Limits.of(new TimeControl.PerMove(time.compareTo(LONGEST_TIME) < 0 ? time : LONGEST_TIME));
    }

    private <T> T run(Function<StopSignal, T> search) throws InterruptedException {
        StopSignal stop = new StopSignal();
        try {
            return searches.submit(() -> search.apply(stop)).get();
        } catch (RejectedExecutionException e) {
            throw new IllegalStateException("the engine is closed", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("the search failed", e);
        } finally {
            stop.stop();
        }
    }
}
