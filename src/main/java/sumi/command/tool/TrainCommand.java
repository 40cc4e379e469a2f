package sumi.command.tool;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.options.MachineFlags;
import sumi.eval.SearchError;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.lab.train.FitPlan;
import sumi.lab.train.ProbCutFit;
import sumi.lab.train.RoundPlan;
import sumi.lab.train.ScaleFit;
import sumi.lab.train.StageReport;
import sumi.lab.train.TempoFit;
import sumi.lab.train.Trainer;
import sumi.render.Reply;

@Command(
        name = "train",
        description = "Make evaluation weights by self-play, and tune the search.",
        subcommands = {
            TrainCommand.Run.class,
            TrainCommand.Scale.class,
            TrainCommand.Tempo.class,
            TrainCommand.ProbCut.class,
            TuneCommands.TuneSearch.class,
            TuneCommands.SurveyCuts.class
        })
public final class TrainCommand {
    @Command(
            name = "run",
            description = "Play and fit, round by round, into FOLDER/sumi.weights. Run it again to resume.",
            showDefaultValues = true)
    static final class Run implements Tool {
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
                names = "--width",
                paramLabel = "N",
                showDefaultValue = Visibility.NEVER,
                description = "Grow the network to N lanes: 64, 128, 192 or 256.")
        private @Nullable Integer width;

        @Option(
                names = "--copies",
                paramLabel = "N",
                showDefaultValue = Visibility.NEVER,
                description = "Grow it to N copies of its small tables, for parts of the game: 1, 2, 4, 8 or 16.")
        private @Nullable Integer copies;

        @Option(
                names = "--starts",
                arity = "1..*",
                paramLabel = "FILE",
                description = "Game files to take starting positions from, beside random ones.")
        private List<String> starts = List.of();

        @Option(names = "--from", paramLabel = "FILE", description = "Weights for a new FOLDER to start from.")
        private @Nullable Path from;

        @Option(
                names = "--shard",
                paramLabel = "K/N",
                description = "Only play the K-th of N shares of the next round's games.")
        private @Nullable Shard shard;

        @Mixin
        private MachineFlags machine;

        @Override
        public Reply run(ToolContext context) {
            Require.atLeast("--rounds", rounds, 0);
            FitPlan fit =
                    new FitPlan(steps, window, lambda, rate, Optional.ofNullable(width), Optional.ofNullable(copies));
            RoundPlan plan = new RoundPlan(games, depth, exactEmpties, fit);
            List<Path> games =
                    starts.stream().map(context::fileName).map(Path::of).toList();
            Trainer trainer = new Trainer(folder, games, machine.threads(), machine.seed(), context.stoppingReporter());
            if (shard != null) {
                trainer.playShard(shard, rounds, plan);
                return Reply.NONE;
            }
            if (from != null) {
                trainer.startFrom(from);
            }
            trainer.run(rounds, plan);
            return Reply.NONE;
        }
    }

    /** A step that corrects the weights' scores, stage by stage. */
    abstract static class Correction implements Tool {
        @Parameters(paramLabel = "FOLDER", description = "A folder that `train run` has filled.")
        private Path folder;

        @Option(
                names = "--positions",
                paramLabel = "N",
                defaultValue = "300",
                description = "Positions for each number of empty squares.")
        private int positions;

        @Mixin
        private MachineFlags machine;

        abstract List<StageReport> correct(Path folder, int positions, int threads, long seed);

        @Override
        public Reply run(ToolContext context) {
            Require.atLeast("--positions", positions, 1);
            context.reporter().showProgress("searching");
            correct(folder, positions, machine.threads(), machine.seed()).forEach(context.reporter()::show);
            return Reply.NONE;
        }
    }

    @Command(
            name = "scale",
            description = "Make leads in FOLDER/sumi.weights as large as they prove. It follows the last round.",
            showDefaultValues = true)
    static final class Scale extends Correction {
        @Override
        List<StageReport> correct(Path folder, int positions, int threads, long seed) {
            return ScaleFit.run(folder, positions, threads, seed);
        }
    }

    @Command(
            name = "tempo",
            description = "Make odd and even depths agree in FOLDER/sumi.weights. It follows `scale`.",
            showDefaultValues = true)
    static final class Tempo extends Correction {
        @Override
        List<StageReport> correct(Path folder, int positions, int threads, long seed) {
            return TempoFit.run(folder, positions, threads, seed);
        }
    }

    @Command(
            name = "probcut",
            description = "Fit the selective search's margins to FOLDER/sumi.weights. The last step of training.",
            showDefaultValues = true)
    static final class ProbCut implements Tool {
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

        @Override
        public Reply run(ToolContext context) {
            context.reporter().showProgress("searching");
            SearchError error = ProbCutFit.run(folder, positions, depth, machine.threads(), machine.seed());
            StageReport.allOf(error).forEach(context.reporter()::show);
            return Reply.NONE;
        }
    }
}
