package sumi.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.practice.OpeningSource;

/** The {@code --opening} option. */
final class OpeningFlag {
    @Option(
            names = "--opening",
            paramLabel = "OPENING",
            description = "Where new games start: " + OpeningSource.SPELLINGS)
    private @Nullable String opening;

    OpeningSource source() {
        return opening == null ? OpeningSource.NONE : OpeningSource.parse(opening);
    }
}
