package sumi.cli;

import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.analysis.Reviewer;
import sumi.cli.options.EngineFlags;
import sumi.engine.Engine;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Examiner;
import sumi.practice.drill.Topic;
import sumi.search.Limits;

/** A command that runs a drill on some topic. */
abstract class DrillSitting implements Callable<Integer> {
    /** The {@code --results} option. */
    static final class HistoryFlag {
        @Option(
                names = "--results",
                paramLabel = "FILE",
                description = "Where results are kept (default: drills.txt in your data folder).")
        private @Nullable Path file;

        DrillHistory open() {
            return DrillHistory.open(file == null ? DrillHistory.usersFile() : file);
        }
    }

    @Option(names = "--count", paramLabel = "N", description = "How many questions (default: ${DEFAULT-VALUE}).")
    private int count = Drill.DEFAULT_LENGTH;

    @Mixin
    private HistoryFlag results;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags flags;

    abstract Topic topic(DrillHistory history, RandomGenerator random, Output out);

    @Override
    public final Integer call() {
        DrillHistory history = results.open();
        Limits limits = flags.settings().limits().orElse(Limits.ofLevel(Reviewer.DEFAULT_LEVEL));
        try (Engine engine = new Engine(flags.options())) {
            return output.run(out -> {
                Topic topic = topic(history, new SplittableRandom(flags.seed()), out);
                Drill drill = new Drill(topic, new Examiner(engine, limits), history, count);
                new DrillDialogue(drill, output.streams(), out).run();
            });
        }
    }
}
