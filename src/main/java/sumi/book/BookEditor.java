package sumi.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.book.build.BookBuilder;
import sumi.book.build.GameCounts;
import sumi.book.build.Growth;
import sumi.book.build.GrowthPlan;
import sumi.book.build.SearchCrew;
import sumi.book.build.ShardFiles;
import sumi.book.entry.Backup;
import sumi.book.entry.BookEntry;
import sumi.book.format.BookFiles;
import sumi.book.format.BookFormat;
import sumi.book.table.BookTable;
import sumi.book.table.MergedEntries;
import sumi.book.table.Overlay;
import sumi.book.table.Revaluation;
import sumi.book.table.Scratch;
import sumi.eval.Weights;
import sumi.game.Game;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Overwrite;
import sumi.io.Shard;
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

    /** A large book takes a while to save, and then waits this many times as long for the next. */
    private static final int WORK_PER_SAVE = 50;

    private static final int POSITIONS_A_ROUND = 1000;

    private final Path file;
    private final Optional<Integer> level;
    private final List<Searcher> searchers;
    private final SearchCrew crew;
    private final Consumer<String> progress;
    private long nextSave;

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
        requireOurs(file);
        TranspositionTable table = TranspositionTable.ofMegabytes(hashMegabytes);
        this.file = file;
        this.level = level;
        this.searchers = Stream.generate(() -> new Searcher(weights, table, 1))
                .limit(threads)
                .toList();
        this.crew = new SearchCrew(searchers);
        this.progress = progress;
    }

    /** Of all its searches so far. */
    public long nodes() {
        return crew.nodes();
    }

    public BookReport grow(GrowthPlan plan) {
        return change(book -> {
            ShardFiles shards = new ShardFiles(file);
            Growth growth = new Growth(book, crew, levelOf(book), plan);
            while (growth.addRound(shards)) {
                checkpoint(book, shards::deleteUsed);
            }
            save(book, shards::deleteUsed);
            return book;
        });
    }

    /** Does one share of the next round's searches, for {@link #grow} to find, and returns their number. */
    public int searchShare(GrowthPlan plan, Shard shard) {
        AtomicFile.requireWritable(ShardFiles.fileOf(file, shard));
        Overlay book = new Overlay(Files.exists(file) ? BookFiles.open(file) : BookTable.empty());
        progress.accept("searching");
        List<BookEntry> share = new Growth(book, crew, levelOf(book), plan).searchShare(shard);
        ShardFiles.write(file, shard, share);
        return share.size();
    }

    /** Adds the first {@code plies} moves of each game that {@code games} hands to its argument. */
    public BookReport add(Consumer<Consumer<Game>> games, int plies) {
        return change(book -> {
            Rounds rounds = new Rounds(book);
            games.accept(game -> rounds.add(GameCounts.opening(game, plies)));
            rounds.finish();
            save(book, () -> {});
            return book;
        });
    }

    /** Adds books of any format, keeping the deeper search of each position. */
    public BookReport merge(List<Path> others) {
        return change(old -> {
            Scratch scratch = Scratch.beside(file);
            List<Iterator<BookEntry>> sources = new ArrayList<>(List.of(old.iterator()));
            for (Path other : others) {
                progress.accept("reading " + other);
                sources.add(BookFiles.load(other, scratch).iterator());
            }
            progress.accept("merging");
            BookTable merged = scratch.table(new MergedEntries(sources, BookEntry::or));
            Overlay book = new Overlay(scratch.table(new Revaluation(merged, Backup::of).iterator()));
            progress.accept("searching");
            new BookBuilder(book, crew, levelOf(book)).settle();
            save(book, () -> {});
            return book;
        });
    }

    @Override
    public void close() {
        searchers.forEach(Searcher::close);
    }

    private static void requireOurs(Path file) {
        String start = Overwrite.startOf(file);
        (start.isEmpty() ? BookFormat.named(file) : BookFormat.startingAs(start))
                .filter(format -> format != BookFormat.SUMI)
                .ifPresent(format -> {
                    throw new BadInputException(file + (start.isEmpty() ? " is named as" : " is") + " a book of "
                            + format.program() + "'s, and Sumi changes only its own; 'sumi book convert' turns one into"
                            + " the other");
                });
    }

    /** {@code change} saves what it returns. */
    private BookReport change(UnaryOperator<Overlay> change) {
        progress.accept("waiting for another writer of " + file);
        Overlay book = WriteLock.holding(file, () -> {
            progress.accept("searching");
            nextSave = System.nanoTime() + BETWEEN_SAVES.toNanos();
            return change.apply(
                    new Overlay(Files.exists(file) ? BookFiles.load(file, Scratch.beside(file)) : BookTable.empty()));
        });
        return BookReport.of(book, Scratch.beside(file));
    }

    private int levelOf(Overlay book) {
        return level.orElseGet(book::level);
    }

    /** A run that is stopped ends in its report of progress, and then keeps the rounds that it has finished. */
    private void checkpoint(Overlay book, Runnable afterSave) {
        boolean goesOn = false;
        try {
            progress.accept(book.size() + " positions");
            goesOn = true;
        } finally {
            if (!goesOn || System.nanoTime() - nextSave >= 0) {
                save(book, afterSave);
            }
        }
    }

    private void save(Overlay book, Runnable afterSave) {
        long start = System.nanoTime();
        BookFiles.write(file, book.iterator());
        afterSave.run();
        long end = System.nanoTime();
        nextSave = end + Math.max(BETWEEN_SAVES.toNanos(), WORK_PER_SAVE * (end - start));
    }

    /** Gathers games until they make a round, and then adds them. */
    private final class Rounds {
        private final Overlay book;
        private final BookBuilder builder;
        private GameCounts games = new GameCounts();
        private int positions;

        Rounds(Overlay book) {
            this.book = book;
            this.builder = new BookBuilder(book, crew, levelOf(book));
        }

        void add(List<Position> game) {
            games.add(game);
            positions += game.size();
            if (positions >= POSITIONS_A_ROUND) {
                finish();
                checkpoint(book, () -> {});
            }
        }

        void finish() {
            builder.add(games);
            games = new GameCounts();
            positions = 0;
        }
    }
}
