package sumi.command.options;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;
import sumi.board.KernelChoice;
import sumi.engine.EngineOptions;
import sumi.io.BadInputException;
import sumi.io.Require;

/** The options of everything that computes. In a session, one that is not given is as the session has it. */
public class MachineFlags {
    private final long drawnSeed = new SplittableRandom().nextLong();
    Optional<EngineOptions> inherited = Optional.empty();

    @Option(
            names = {"-t", "-n", "--threads"},
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Threads to use (default: all cores).")
    private @Nullable Integer threads;

    @Option(
            names = "--seed",
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Make every random choice repeatable.")
    private @Nullable Long seed;

    @Option(names = "--kernel", paramLabel = "KERNEL", description = "The code path: auto, scalar or vector.")
    private @Nullable KernelChoice kernel;

    /** For a command that starts the process. */
    public final void requestKernel() {
        if (kernel != null) {
            kernel.request();
        }
    }

    /** For a command in a session. */
    public final void inherit(EngineOptions options) {
        if (kernel != null) {
            throw new BadInputException("the kernel cannot change in a session: start Sumi with --kernel");
        }
        inherited = Optional.of(options);
    }

    public final int threads() {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), EngineOptions.MAX_THREADS);
        return Require.inRange(
                "--threads", chosen(threads, EngineOptions::threads).orElse(cores), 1, EngineOptions.MAX_THREADS);
    }

    /** The user's seed, or one drawn at random for the whole run. */
    public final long seed() {
        return chosen(seed, EngineOptions::seed).orElse(drawnSeed);
    }

    /** What was given, or else the session's. */
    final <T> Optional<T> chosen(@Nullable T given, Function<EngineOptions, @Nullable T> ofSession) {
        return given != null ? Optional.of(given) : inherited.map(ofSession);
    }
}
