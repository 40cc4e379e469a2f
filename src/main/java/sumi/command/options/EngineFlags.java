package sumi.command.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.analysis.Batch;
import sumi.book.Book;
import sumi.book.LearnedBook;
import sumi.engine.BookOptions;
import sumi.engine.EngineOptions;
import sumi.eval.Weights;
import sumi.io.LogFile;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.render.Reporter;
import sumi.search.StopSignal;
import sumi.session.SearchSettings;

/** The engine options, as a mixin for every command that searches. */
public final class EngineFlags extends MachineFlags {
    @Option(names = "--hash", paramLabel = "MB", description = "The size of the transposition table.")
    private @Nullable Integer hash;

    @Option(names = "--weights", paramLabel = "FILE", description = "Evaluation weights (default: the bundled ones).")
    private @Nullable Path weights;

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

    @Option(
            names = "--book",
            paramLabel = "FILE",
            description = "A book of Sumi's, Edax's or Egaroucid's (default: the bundled one).")
    private @Nullable Path book;

    @Option(
            names = "--book-margin",
            paramLabel = "DISCS",
            description = "Vary the book's moves among those this close to the best (default: 0.5).")
    private @Nullable Double bookMargin;

    @Option(
            names = "--mistakes",
            paramLabel = "DISCS",
            description = "Give away about this much a move, as a person would (default: 0).")
    private @Nullable Double mistakes;

    /** Checks a named book at once, so that a bad one ends the run before it has begun. */
    public EngineOptions options() {
        BookOptions usual = inherited
                .map(EngineOptions::book)
                .orElseGet(
                        () -> new BookOptions(true, Book::bundled, LearnedBook.ofUser(), BookOptions.DEFAULT_MARGIN));
        return new EngineOptions(
                threads(),
                hashMegabytes(inherited.map(EngineOptions::hashMegabytes).orElse(EngineOptions.DEFAULT_HASH_MEGABYTES)),
                weightsFile().orElse(null),
                seed(),
                new BookOptions(
                        !noBook && (book != null || usual.used()),
                        book == null ? usual.base() : BookOptions.named(book),
                        usual.learned(),
                        bookMargin == null ? usual.margin() : bookMargin),
                chosen(mistakes, EngineOptions::mistakes).orElse(0.0));
    }

    /** Only what was given: a session's level and clocks are for its game. */
    public SearchSettings settings() {
        return new SearchSettings(
                Optional.ofNullable(level), Optional.ofNullable(moveTime), Optional.ofNullable(gameTime));
    }

    /** Its table suits the records, unless the user sized it. */
    public Batch batch(Shard shard, StopSignal stop, Reporter reporter) {
        return new Batch(options(), hash == null, shard, stop, reporter);
    }

    public int hashMegabytes(int byDefault) {
        return Require.atLeast("--hash", hash == null ? byDefault : hash, 1);
    }

    public Optional<Path> weightsFile() {
        return chosen(weights, EngineOptions::weights);
    }

    public Weights weights() {
        return weightsFile().map(Weights::read).orElseGet(Weights::bundled);
    }

    public LogFile openLog() {
        return LogFile.open(Optional.ofNullable(log));
    }
}
