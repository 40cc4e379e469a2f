package sumi.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.book.BookEditor;
import sumi.engine.EngineOptions;

/** The options of the commands that change a book. */
public final class BookFlags extends SearchFlags {
    private static final int DEFAULT_HASH_MEGABYTES = EngineOptions.hashThatFits(256);

    @Option(
            names = {"-l", "--level"},
            paramLabel = "N",
            description = "The level of the searches (default: the book's, or 18 for a new one).")
    private @Nullable Integer level;

    public BookEditor editor(Path file, Consumer<String> progress) {
        return new BookEditor(
                file,
                Optional.ofNullable(level),
                weights(),
                hashMegabytes(DEFAULT_HASH_MEGABYTES),
                threads(),
                progress);
    }
}
