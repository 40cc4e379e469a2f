package sumi.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.eval.Weights;
import sumi.io.Require;

/** What any search is built with, whether it plays or fills a book. */
public abstract class SearchFlags extends MachineFlags {
    @Option(names = "--hash", paramLabel = "MB", description = "The size of the transposition table.")
    private @Nullable Integer hash;

    @Option(names = "--weights", paramLabel = "FILE", description = "Evaluation weights (default: the bundled ones).")
    private @Nullable Path weights;

    final boolean hashIsGiven() {
        return hash != null;
    }

    final int hashMegabytes(int byDefault) {
        return Require.atLeast("--hash", hash == null ? byDefault : hash, 1);
    }

    public final Optional<Path> weightsFile() {
        return Optional.ofNullable(weights);
    }

    public final Weights weights() {
        return weightsFile().map(Weights::read).orElseGet(Weights::bundled);
    }
}
