package sumi.cli.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.analysis.Batch;
import sumi.book.Book;
import sumi.book.LearnedBook;
import sumi.engine.BookOptions;
import sumi.engine.EngineOptions;
import sumi.io.LogFile;
import sumi.io.Shard;
import sumi.render.Reporter;
import sumi.session.SearchSettings;

/** The engine options, as a mixin for every command that searches. */
public final class EngineFlags extends SearchFlags {

    @Option(
            names = {"-l", "--level"},
            paramLabel = "N",
            description = "Search N moves deep (0 to 60), with an exact ending to match.")
    private @Nullable Integer level;

    @Option(names = "--move-time", paramLabel = "SECONDS", description = "The time for each move.")
    private @Nullable Duration moveTime;

    @Option(names = "--game-time", paramLabel = "SECONDS", description = "The time for all of one side's moves.")
    private @Nullable Duration gameTime;

    @Option(names = "--log", paramLabel = "FILE", description = "Append both directions of the protocol to FILE.")
    private @Nullable Path log;

    @Option(names = "--no-book", description = "Use no opening book.")
    private boolean noBook;

    @Option(names = "--book", paramLabel = "FILE", description = "The opening book (default: the bundled one).")
    private @Nullable Path book;

    @Option(
            names = "--book-margin",
            paramLabel = "DISCS",
            description = "Vary the book's moves among those this close to the best (default: 0.5).")
    private double bookMargin = BookOptions.DEFAULT_MARGIN;

    @Option(
            names = "--mistakes",
            paramLabel = "DISCS",
            description = "Give away about this much a move, as a person would (default: 0).")
    private double mistakes;

    /** Checks a named book at once, so that a bad one ends the run before it has begun. */
    public EngineOptions options() {
        Supplier<Book> base = bookFile().map(Book::open).orElse(Book::bundled);
        return new EngineOptions(
                threads(),
                hashMegabytes(EngineOptions.DEFAULT_HASH_MEGABYTES),
                weightsFile().orElse(null),
                seed(),
                new BookOptions(!noBook, base, LearnedBook.ofUser(), bookMargin),
                mistakes);
    }

    public SearchSettings settings() {
        return new SearchSettings(
                Optional.ofNullable(level), Optional.ofNullable(moveTime), Optional.ofNullable(gameTime));
    }

    /** Its table suits the records, unless the user sized it. */
    public Batch batch(Shard shard, Reporter reporter) {
        return new Batch(options(), !hashIsGiven(), shard, reporter);
    }

    public Optional<Path> bookFile() {
        return Optional.ofNullable(book);
    }

    public LogFile openLog() {
        return LogFile.open(Optional.ofNullable(log));
    }
}
