package sumi.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.book.Book;
import sumi.book.LearnedBook;
import sumi.engine.BookOptions;
import sumi.engine.EngineOptions;
import sumi.protocol.Pace;
import sumi.search.Limits;

/** The engine options, as a mixin for every command that searches. */
final class EngineFlags extends SearchFlags {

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
    private @Nullable Boolean noBook;

    @Option(names = "--book", paramLabel = "FILE", description = "The opening book (default: the bundled one).")
    private @Nullable Path book;

    @Option(
            names = "--book-margin",
            paramLabel = "DISCS",
            description = "Vary the book's moves among those this close to the best (default: 0.5).")
    private @Nullable Double bookMargin;

    private @Nullable BookOptions bookOptions;

    EngineOptions options() {
        return options(EngineOptions.DEFAULT_HASH_MEGABYTES);
    }

    /** The options, with a table that suits the job unless the user sized it. */
    EngineOptions options(int defaultHashMegabytes) {
        return new EngineOptions(
                threads(), hashMegabytes(defaultHashMegabytes), weights().orElse(null), seed(), bookOptions());
    }

    Pace pace() {
        return new Pace(given(level, "--level"), given(moveTime, "--move-time"), given(gameTime, "--game-time"));
    }

    /** The user's level and clock; empty when neither was set. */
    Optional<Limits> limits() {
        return pace().limits();
    }

    Optional<Path> log() {
        return given(log, "--log");
    }

    /** Checks a named book at once, so that a bad one ends the run before it has begun. */
    private BookOptions bookOptions() {
        if (bookOptions == null) {
            boolean used = !given(noBook, "--no-book").orElse(false);
            bookOptions = new BookOptions(
                    used,
                    given(book, "--book").map(Book::open).orElse(Book::bundled),
                    LearnedBook.ofUser(),
                    given(bookMargin, "--book-margin").orElse(BookOptions.DEFAULT_MARGIN));
        }
        return bookOptions;
    }
}
