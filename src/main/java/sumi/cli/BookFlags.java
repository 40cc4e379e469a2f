package sumi.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.book.Book;
import sumi.book.BookBuilder;
import sumi.book.BookLock;
import sumi.book.BookReport;
import sumi.engine.EngineOptions;
import sumi.eval.Weights;
import sumi.io.Progress;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.TranspositionTable;

/** The options of the commands that change a book, and the run that they share. */
final class BookFlags extends SearchFlags {
    private static final int DEFAULT_HASH_MEGABYTES = EngineOptions.hashThatFits(256);
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(10);

    @Option(
            names = {"-l", "--level"},
            paramLabel = "N",
            description = "The level of the searches (default: the book's, or 18 for a new one).")
    private @Nullable Integer level;

    /** Makes a new book of the old. */
    interface Change {
        Book apply(Book old, Workshop workshop);
    }

    /** What a change works with. */
    final class Workshop {
        private final Path file;
        private final List<Searcher> searchers;
        private final Progress progress;
        private long savedAt = System.nanoTime();

        private Workshop(Path file, List<Searcher> searchers, Progress progress) {
            this.file = file;
            this.searchers = searchers;
            this.progress = progress;
        }

        BookBuilder builderFor(Book book) {
            return new BookBuilder(searchers, level().orElseGet(book::level));
        }

        Progress progress() {
            return progress;
        }

        /** Shows how far the work is, and now and then saves it. */
        void checkpoint(Book book) {
            progress.update(book.size() + " positions");
            if (System.nanoTime() - savedAt >= BETWEEN_SAVES.toNanos()) {
                book.write(file);
                savedAt = System.nanoTime();
            }
        }
    }

    static int checkPlies(int plies) {

        return Require.atLeast("--plies", plies, 0);
    }

    /** Changes the book in {@code file}, or an empty one if there is none yet, and reports on the result. */
    BookSummary change(Path file, Change change) {
        level().ifPresent(Limits::ofLevel);
        List<Searcher> searchers = searchers();
        try (Progress progress = Progress.onStderr()) {
            progress.update("waiting for another writer of " + file);
            Book changed = BookLock.holding(file, () -> {
                progress.update("searching");
                Book old = Files.exists(file) ? Book.read(file) : Book.EMPTY;
                Book book = change.apply(old, new Workshop(file, searchers, progress));
                book.write(file);
                return book;
            });
            return new BookSummary(BookReport.of(changed));
        } finally {
            searchers.forEach(Searcher::close);
        }
    }

    private Optional<Integer> level() {
        return given(level, "--level");
    }

    /** One for each thread, since many small searches side by side waste less than one on all threads. */
    private List<Searcher> searchers() {
        Weights chosen = weights().map(Weights::read).orElseGet(Weights::bundled);

        TranspositionTable table = TranspositionTable.ofMegabytes(hashMegabytes(DEFAULT_HASH_MEGABYTES));
        return Stream.generate(() -> new Searcher(chosen, table, 1))
                .limit(threads())
                .toList();
    }
}
