package sumi.command.tool;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.options.EngineFlags;
import sumi.command.options.EntrantFlags;
import sumi.engine.EngineOptions;
import sumi.game.format.PositionReader;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.lab.match.Duel;
import sumi.lab.match.Entrant;
import sumi.lab.tune.CutSurvey;
import sumi.lab.tune.Spsa;
import sumi.lab.tune.TuningPlan;
import sumi.render.Reply;
import sumi.search.Tunable;

/** The subcommands of {@code train} that study the search rather than the network. */
final class TuneCommands {
    private TuneCommands() {}

    @Command(name = "search", description = "Tune the search's numbers by SPSA, into FOLDER. Run it again to resume.")
    static final class TuneSearch implements Tool {
        @Parameters(paramLabel = "FOLDER", description = "Holds the steps. Shards share it.")
        private Path folder;

        @Mixin
        private EntrantFlags entrants;

        @Option(names = "--games", required = true, paramLabel = "N", description = "Stop once FOLDER has N games.")
        private int games;

        @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Tune these numbers (default: all).")
        private List<String> only = List.of();

        @Option(names = "--rate", paramLabel = "X", description = "Scales how far a result moves them (default: 1).")
        private double rate = 1;

        @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings and the trials (default: 0).")
        private long seed;

        @Option(names = "--shard", paramLabel = "K/N", description = "Play only the Kth of N parts.")
        private String shard = Shard.WHOLE.toString();

        @Option(
                names = {"-j", "--concurrency"},
                paramLabel = "N",
                description = "Games at once (default: 1).")
        private int concurrency = 1;

        @Override
        public Reply run(ToolContext context) {
            List<Tunable> tunables = only.isEmpty()
                    ? Tunable.all()
                    : only.stream().map(Tunable::named).toList();
            TuningPlan plan = new TuningPlan(tunables, games, rate, seed, Shard.parse(shard), concurrency);
            List<Entrant> engines = entrants.entrants();
            if (engines.size() != 1) {
                throw new BadInputException("give one --engine, such as \"sumi gtp -t 1 --no-book\": it plays itself");
            }
            return Spsa.run(folder, plan, () -> new Duel(engines.getFirst(), seed), context.stoppingReporter());
        }
    }

    @Command(name = "cuts", description = "Count how often each of the search's cuts fires, and how often it is wrong.")
    static final class SurveyCuts implements Tool {
        private static final int DEFAULT_LEVEL = 14;

        @Parameters(paramLabel = "FILE", description = "The positions to search, by default at level 14.")
        private String file;

        @Option(names = "--checks", paramLabel = "N", description = "Cuts of each kind to check (default: 2000).")
        private int checks = 2000;

        @Mixin
        private EngineFlags flags;

        @Override
        public Reply run(ToolContext context) {
            Require.inRange("--checks", checks, 1, 1_000_000);
            int level = flags.settings().level().orElse(DEFAULT_LEVEL);
            try (PositionReader problems = new PositionReader(context.open(file));
                    CutSurvey survey = new CutSurvey(
                            flags.weights(), flags.hashMegabytes(EngineOptions.DEFAULT_HASH_MEGABYTES), checks)) {
                problems.forEach(problem -> {
                    context.stoppingReporter().showProgress("position " + problem.number());
                    survey.search(problem.get().position(), level);
                });
                survey.check().forEach(context.reporter()::show);
            }
            return Reply.NONE;
        }
    }
}
