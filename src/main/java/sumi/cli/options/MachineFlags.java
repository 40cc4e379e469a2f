package sumi.cli.options;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;
import sumi.board.KernelChoice;
import sumi.engine.EngineOptions;
import sumi.io.Require;

/** The options of everything that computes. Each may also stand before the subcommand's name. */
public class MachineFlags {

    @Option(
            names = {"-t", "-n", "--threads"},
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Threads to use (default: all cores).")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), EngineOptions.MAX_THREADS);

    @Option(
            names = "--seed",
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Make every random choice repeatable.")
    private long seed = new SplittableRandom().nextLong();

    @Option(names = "--kernel", paramLabel = "KERNEL", description = "The code path: auto, scalar or vector.")
    void requestKernel(@Nullable KernelChoice kernel) {
        if (kernel != null) {
            kernel.request();
        }
    }

    public final int threads() {
        return Require.inRange("--threads", threads, 1, EngineOptions.MAX_THREADS);
    }

    /** The user's seed, or one drawn at random for the whole run. */
    public final long seed() {
        return seed;
    }
}
