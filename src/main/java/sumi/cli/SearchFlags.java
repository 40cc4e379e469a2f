package sumi.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.io.Require;

/** What any search is built with, whether it plays or fills a book. */
abstract class SearchFlags extends MachineFlags {
    @Option(names = "--hash", paramLabel = "MB", description = "The size of the transposition table.")
    private @Nullable Integer hash;

    @Option(names = "--weights", paramLabel = "FILE", description = "Evaluation weights (default: the bundled ones).")
    private @Nullable Path weights;

    final int hashMegabytes(int suitingTheJob) {
        return Require.atLeast("--hash", given(hash, "--hash").orElse(suitingTheJob), 1);
    }

    final Optional<Path> weights() {
        return given(weights, "--weights");
    }
}
