package sumi.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.eval.Weights;
import sumi.game.Game;
import sumi.io.WriteLock;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.TranspositionTable;

/**
 * Changes the book in a file, or an empty one if there is none yet. It holds the file's lock meanwhile, and saves now
 * and then, so that a run that is killed can be resumed.
 */
public final class BookEditor implements AutoCloseable {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(10);

    /** Each round links the whole book anew, so it should bring enough searches to be worth that. */
    private static final int POSITIONS_A_ROUND = 1000;

    private final Path file;
    private final Optional<Integer> level;
    private final List<Searcher> searchers;
    private final Consumer<String> progress;
    private long savedAt;

    /**
     * Each thread gets a searcher of its own, since many small searches side by side waste less than one on all threads.
     *
     * @param level of the searches; empty for the book's own
     */
    public BookEditor(
            Path file,
            Optional<Integer> level,
            Weights weights,
            int hashMegabytes,
            int threads,
            Consumer<String> progress) {
        level.ifPresent(Limits::ofLevel);
        TranspositionTable table = TranspositionTable.ofMegabytes(hashMegabytes);
        this.file = file;
        this.level = level;
        this.searchers = Stream.generate(() -> new Searcher(weights, table, 1))
                .limit(threads)
                .toList();
        this.progress = progress;
    }

    /** Grows the book to {@code size} positions, none more than {@code plies} moves into a game. */
    public BookReport grow(int size, int plies) {
        return change(old -> builderFor(old).grow(old, size, plies, this::checkpoint));
    }

    /** Adds the first {@code plies} moves of each game that {@code games} hands to its argument. */
    public BookReport add(Consumer<Consumer<Game>> games, int plies) {
        return change(old -> {
            Rounds rounds = new Rounds(old);
            games.accept(game -> rounds.add(game.positions().stream()
                    .filter(position -> game.start().empties() - position.empties() <= plies)
                    .toList()));
            return rounds.finish();
        });
    }

    /** Adds other books, keeping the deeper search of each position. */
    public BookReport merge(List<Path> others) {
        return change(old -> {
            Book merged = old;
            for (Path other : others) {
                merged = merged.mergedWith(other);
            }
            return builderFor(merged).settle(merged);
        });
    }

    @Override
    public void close() {
        searchers.forEach(Searcher::close);
    }

    private BookReport change(UnaryOperator<Book> change) {
        progress.accept("waiting for another writer of " + file);
        return BookReport.of(WriteLock.holding(file, () -> {
            progress.accept("searching");
            savedAt = System.nanoTime();
            Book book = change.apply(Files.exists(file) ? Book.read(file) : Book.EMPTY);
            book.write(file);
            return book;
        }));
    }

    private BookBuilder builderFor(Book book) {
        return new BookBuilder(searchers, level.orElseGet(book::level));
    }

    private void checkpoint(Book book) {
        progress.accept(book.size() + " positions");
        if (System.nanoTime() - savedAt >= BETWEEN_SAVES.toNanos()) {
            book.write(file);
            savedAt = System.nanoTime();
        }
    }

    /** Gathers games until they make a round, and then adds them. */
    private final class Rounds {
        private final BookBuilder builder;
        private final List<List<Position>> games = new ArrayList<>();
        private Book book;
        private int positions;

        Rounds(Book book) {
            this.builder = builderFor(book);
            this.book = book;
        }

        void add(List<Position> game) {
            games.add(game);
            positions += game.size();
            if (positions >= POSITIONS_A_ROUND) {
                checkpoint(finish());
            }
        }

        Book finish() {
            book = builder.add(book, games);
            games.clear();
            positions = 0;
            return book;
        }
    }
}
