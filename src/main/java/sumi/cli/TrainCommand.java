package sumi.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.cli.options.MachineFlags;
import sumi.eval.SearchError;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.lab.train.ProbCutFit;
import sumi.lab.train.RoundPlan;
import sumi.lab.train.Trainer;
import sumi.render.Progress;

@Command(
        name = "train",
        description = "Make evaluation weights by self-play.",
        subcommands = {TrainCommand.Run.class, TrainCommand.ProbCut.class})
final class TrainCommand {
    @Command(
            name = "run",
            description = "Play and fit, round by round, into FOLDER/sumi.weights. Run it again to resume.",
            showDefaultValues = true)
    static final class Run implements Callable<Integer> {
        @Parameters(paramLabel = "FOLDER", description = "Holds the games, the checkpoint and the weights.")
        private Path folder;

        @Option(names = "--rounds", required = true, paramLabel = "N", description = "Stop once FOLDER has N rounds.")
        private int rounds;

        @Option(names = "--games", paramLabel = "N", defaultValue = "50000", description = "Games a round.")
        private int games;

        @Option(names = "--depth", paramLabel = "N", defaultValue = "2", description = "Depth of each move's search.")
        private int depth;

        @Option(names = "--exact", paramLabel = "N", defaultValue = "10", description = "Solve from N empty squares.")
        private int exactEmpties;

        @Option(
                names = "--lambda",
                paramLabel = "X",
                defaultValue = "0.8",
                description = "The share of a label that comes from later in its game.")
        private double lambda;

        @Option(names = "--steps", paramLabel = "N", defaultValue = "5000000", description = "Samples fitted a round.")
        private long steps;

        @Option(names = "--window", paramLabel = "N", defaultValue = "4", description = "Fit to the last N rounds.")
        private int window;

        @Option(names = "--rate", paramLabel = "X", defaultValue = "1", description = "Scales the learning rate.")
        private double rate;

        @Option(
                names = "--starts",
                arity = "1..*",
                paramLabel = "FILE",
                description = "Game files to take starting positions from, beside random ones.")
        private List<Path> starts = List.of();

        @Option(names = "--from", paramLabel = "FILE", description = "Weights for a new FOLDER to start from.")
        private @Nullable Path from;

        @Option(
                names = "--shard",
                paramLabel = "K/N",
                description = "Only play the K-th of N shares of the next round's games.")
        private @Nullable String shard;

        @Mixin
        private MachineFlags machine;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            Require.atLeast("--rounds", rounds, 0);
            RoundPlan plan = new RoundPlan(games, depth, exactEmpties, lambda, steps, window, rate);
            try (Progress progress = Progress.onStderr()) {
                Trainer trainer = new Trainer(folder, starts, machine.threads(), machine.seed(), listener(progress));
                if (shard == null) {
                    if (from != null) {
                        trainer.startFrom(from);
                    }
                    trainer.run(rounds, plan);
                } else {
                    trainer.playShard(Shard.parse(shard), rounds, plan);
                }
            }
            return ExitStatus.SUCCESS;
        }

        private Trainer.Listener listener(Progress progress) {
            return new Trainer.Listener() {
                @Override
                public void played(int round, int batches, int outOf) {
                    progress.update("round " + round + " of " + rounds + ": " + batches + " of " + outOf + " batches");
                }

                @Override
                public void finished(Trainer.RoundReport report) {
                    progress.above(() -> print(report));
                }
            };
        }

        private void print(Trainer.RoundReport report) {
            if (output.json()) {
                JsonOutput.print(output.streams(), json -> {
                    json.put("round", report.round()).put("samples", report.samples());
                    report.fitError().ifPresent(error -> json.putDecimal("fitError", error, 3));
                    report.validationError().ifPresent(error -> json.putDecimal("validationError", error, 3));
                    json.putSeconds("seconds", report.elapsed());
                });
                return;
            }
            PrintWriter out = output.streams().out();
            out.printf(Locale.ROOT, "round %d: %,d new samples", report.round(), report.samples());
            report.fitError().ifPresent(error -> out.printf(Locale.ROOT, ", error %.3f in fitting", error));
            report.validationError().ifPresent(error -> out.printf(Locale.ROOT, ", %.3f on new games", error));
            out.println(", " + report.elapsed().toSeconds() + " s");
            out.flush();
        }
    }

    @Command(
            name = "probcut",
            description = "Fit the selective search's margins to FOLDER/sumi.weights. The last step of training.",
            showDefaultValues = true)
    static final class ProbCut implements Callable<Integer> {
        @Parameters(paramLabel = "FOLDER", description = "A folder that `train run` has filled.")
        private Path folder;

        @Option(
                names = "--positions",
                paramLabel = "N",
                defaultValue = "60",
                description = "Positions for each number of empty squares.")
        private int positions;

        @Option(names = "--depth", paramLabel = "N", defaultValue = "8", description = "The deepest search.")
        private int depth;

        @Mixin
        private MachineFlags machine;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            SearchError error;
            try (Progress progress = Progress.onStderr()) {
                progress.update("searching");
                error = ProbCutFit.run(folder, positions, depth, machine.threads(), machine.seed());
            }
            for (int empties = 16; empties <= 48; empties += 8) {
                print(empties, error.deviation(empties, 8, 4));
            }
            return ExitStatus.SUCCESS;
        }

        private void print(int empties, double deviation) {
            if (output.json()) {
                JsonOutput.print(
                        output.streams(), json -> json.put("empties", empties).putDecimal("deviation", deviation, 2));
            } else {
                output.streams()
                        .out()
                        .printf(
                                Locale.ROOT,
                                "at %d empties, depth 4 strays %.2f discs from depth 8%n",
                                empties,
                                deviation);
            }
        }
    }
}
