package sumi.command.tool;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.command.core.ForceOption;
import sumi.command.options.EntrantFlags;
import sumi.game.format.GameFormat;
import sumi.game.format.save.GameExport;
import sumi.io.BadInputException;
import sumi.io.LogFile;
import sumi.io.Shard;
import sumi.lab.match.Match;
import sumi.lab.match.MatchPlan;
import sumi.lab.match.ResultsFile;
import sumi.lab.match.Sprt;
import sumi.lab.match.Standings;
import sumi.render.Reply;

@Command(name = "match", description = "Play GTP or NBoard engines against each other, and rate them.")
public final class MatchCommand implements Tool {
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
    private Shard shard = Shard.WHOLE;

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

    @Mixin
    private ForceOption force;

    @Option(names = "--log", paramLabel = "FILE", description = "Append both directions of the protocols to FILE.")
    private @Nullable Path log;

    @Override
    public Reply run(ToolContext context) {
        refuseEarlyOptions();
        Optional<Sprt> test = Optional.ofNullable(sprt).map(Sprt::parse);
        Optional<GameExport> exported = Optional.ofNullable(export).map(path -> checkedExport(path, context));
        Standings standings = merge.isEmpty() ? play(test, context) : merge(context);
        context.reporter().show(standings.report(test));
        exported.ifPresent(file -> file.write(standings::gamesInOrder));
        return Reply.NONE;
    }

    private Standings play(Optional<Sprt> test, ToolContext context) {
        int defaultGames = test.isPresent() ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
        MatchPlan plan = new MatchPlan(
                entrants.entrants(),
                games == null ? defaultGames : games,
                Optional.ofNullable(openings).map(context::fileName),
                Optional.ofNullable(seed),
                test,
                shard,
                concurrency,
                timeout);
        try (LogFile traffic = LogFile.open(Optional.ofNullable(log))) {
            return Match.play(plan, Optional.ofNullable(results), context.stopped(), context.reporter(), traffic);
        }
    }

    private Standings merge(ToolContext context) {
        if (entrants.anyEngine()) {
            throw new BadInputException("--merge plays no games, so it takes no --engine");
        }
        Standings standings =
                ResultsFile.merge(merge.stream().map(context::fileName).toList());
        if (results != null) {
            ResultsFile.save(standings, results);
        }
        return standings;
    }

    /** Other subcommands heed engine options before their name. Here they would reach no engine. */
    private void refuseEarlyOptions() {
        var early = command.root().commandLine().getParseResult().matchedOptions();
        if (command.parent() != null && !early.isEmpty()) {
            throw new BadInputException(
                    early.getFirst().longestName() + " must come after 'match', or in an engine's own command");
        }
    }

    /** Refuses a bad file now, and not after hours of games. Only games that are resumed are sure to be written again. */
    private GameExport checkedExport(Path path, ToolContext context) {
        Stream<Path> read = Stream.concat(merge.stream(), Stream.ofNullable(openings))
                .map(context::fileName)
                .map(Path::of);
        if (Stream.concat(Stream.concat(Stream.ofNullable(results), Stream.ofNullable(log)), read)
                .map(other -> other.toAbsolutePath().normalize())
                .anyMatch(path.toAbsolutePath().normalize()::equals)) {
            throw new BadInputException("--export would overwrite " + path + ", which the match itself uses");
        }
        GameExport exported = new GameExport(path, GameFormat.forFile(path), force.overwrite(context.reporter()));
        if (merge.isEmpty()) {
            exported.check(() -> results != null && results.toFile().length() > 0
                    ? ResultsFile.merge(List.of(results.toString())).gamesInOrder()
                    : Stream.empty());
        }
        return exported;
    }
}
