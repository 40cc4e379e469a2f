package sumi.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.cli.options.EntrantFlags;
import sumi.io.BadInputException;
import sumi.io.LogFile;
import sumi.io.Shard;
import sumi.lab.match.GameExport;
import sumi.lab.match.Match;
import sumi.lab.match.MatchPlan;
import sumi.lab.match.ResultsFile;
import sumi.lab.match.Sprt;
import sumi.lab.match.Standings;

/** {@code sumi match}. */
@Command(name = "match", description = "Play GTP or NBoard engines against each other, and rate them.")
final class MatchCommand implements Callable<Integer> {
    private static final int DEFAULT_GAMES = 100;
    private static final int DEFAULT_SPRT_GAMES = 20_000;

    @Spec
    private CommandSpec command;

    @Mixin
    private EntrantFlags entrants;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games between each two engines (default: 100, or at most 20000 with --sprt).")
    private @Nullable Integer games;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "Unfinished games to start from, shuffled, or none for the standard start"
                    + " (default: generated balanced ones).")
    private @Nullable String openings;

    @Option(names = "--seed", paramLabel = "N", description = "Choose the same openings again.")
    private @Nullable Long seed;

    @Option(
            names = {"-j", "--concurrency"},
            paramLabel = "N",
            description = "Games at once (default: 1).")
    private int concurrency = 1;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long an engine may take to start, or to answer off the clock (default: 60).")
    private Duration timeout = Duration.ofSeconds(60);

    @Option(
            names = "--sprt",
            paramLabel = "ELO0,ELO1[,ALPHA,BETA]",
            description = "Stop once the first engine's lead is shown to be ELO0 or ELO1, in logistic Elo.")
    private @Nullable String sprt;

    @Option(names = "--results", paramLabel = "FILE", description = "Save each game to FILE, and resume from it.")
    private @Nullable Path results;

    @Option(names = "--shard", paramLabel = "K/N", description = "Play only the Kth of N parts.")
    private String shard = Shard.WHOLE.toString();

    @Option(
            names = "--merge",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Play nothing, and report on these results files together.")
    private List<String> merge = new ArrayList<>();

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description = "At the end, write the games as .ggf, .sgf, .pgn or .txt.")
    private @Nullable Path export;

    @Option(names = "--log", paramLabel = "FILE", description = "Append both directions of the protocols to FILE.")
    private @Nullable Path log;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        refuseEarlyOptions();
        Optional<Sprt> test = Optional.ofNullable(sprt).map(Sprt::parse);
        Optional<GameExport> exported = Optional.ofNullable(export).map(path -> new GameExport(path, filesInUse()));
        try (var _ = new ExitDelay()) {
            return output.run(out -> {
                Standings standings = merge.isEmpty() ? play(test, out) : merge();
                out.show(standings.report(test));
                exported.ifPresent(file -> file.write(standings));
            });
        }
    }

    private Standings play(Optional<Sprt> test, Output out) {
        int defaultGames = test.isPresent() ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
        MatchPlan plan = new MatchPlan(
                entrants.entrants(),
                games == null ? defaultGames : games,
                Optional.ofNullable(openings),
                Optional.ofNullable(seed),
                test,
                Shard.parse(shard),
                concurrency,
                timeout);
        try (LogFile traffic = LogFile.open(Optional.ofNullable(log))) {
            return Match.play(plan, Optional.ofNullable(results), out, traffic);
        }
    }

    private Standings merge() {
        if (entrants.anyEngine()) {
            throw new BadInputException("--merge plays no games, so it takes no --engine");
        }
        Standings standings = ResultsFile.merge(merge);
        if (results != null) {
            ResultsFile.save(standings, results);
        }
        return standings;
    }

    /** Other subcommands heed engine options before their name. Here they would reach no engine. */
    private void refuseEarlyOptions() {
        var early = command.root().commandLine().getParseResult().matchedOptions();
        if (!early.isEmpty()) {
            throw new BadInputException(
                    early.getFirst().longestName() + " must come after 'match', or in an engine's own command");
        }
    }

    private List<Path> filesInUse() {
        Stream<Path> read =
                Stream.concat(merge.stream(), Stream.ofNullable(openings)).map(Path::of);
        return Stream.concat(Stream.ofNullable(results), read).toList();
    }
}
