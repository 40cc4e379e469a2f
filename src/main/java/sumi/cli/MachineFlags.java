package sumi.cli;

import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.board.KernelChoice;
import sumi.engine.EngineOptions;
import sumi.io.Require;

/** The options of everything that computes. Each may also stand before the subcommand's name. */
class MachineFlags {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = {"-t", "-n", "--threads"},
            paramLabel = "N",
            description = "Threads to use (default: all cores).")
    private @Nullable Integer threads;

    @Option(names = "--seed", paramLabel = "N", description = "Make every random choice repeatable.")
    private @Nullable Long seed;

    @Option(names = "--kernel", paramLabel = "KERNEL", description = "The code path: auto, scalar or vector.")
    void requestKernel(@Nullable KernelChoice kernel) {
        if (kernel != null) {
            kernel.request();
        }
    }

    /** For a command that does not declare the mixin itself. */
    static MachineFlags of(CommandSpec command) {
        MachineFlags flags = new MachineFlags();
        flags.command = command;
        return flags;
    }

    final int threads() {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), EngineOptions.MAX_THREADS);
        return Require.inRange("--threads", given(threads, "--threads").orElse(cores), 1, EngineOptions.MAX_THREADS);
    }

    /** The user's seed, or one drawn at random for the whole run. */
    final long seed() {
        long value = given(seed, "--seed").orElseGet(() -> new SplittableRandom().nextLong());
        seed = value;
        return value;
    }

    /** An option's value here or else, by its name, in the nearest command above that was given it. */
    final <T> Optional<T> given(@Nullable T own, String name) {
        T value = own;
        for (CommandSpec above = command.parent(); value == null && above != null; above = above.parent()) {
            OptionSpec option = above.findOption(name);
            value = option == null ? null : option.getValue();
        }
        return Optional.ofNullable(value);
    }
}
