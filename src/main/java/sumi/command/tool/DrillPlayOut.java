package sumi.command.tool;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.command.options.EngineFlags;
import sumi.command.reply.PlayOutReplies;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Endings;
import sumi.practice.drill.Examiner;
import sumi.practice.drill.PlayOut;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

@Command(
        name = "playout",
        description = "Play an ending to its last move against perfect defence.",
        footer = {"", DrillPlayOut.HELP})
final class DrillPlayOut implements Tool {
    static final String HELP = "Answer with a move such as f5, 'undo', 'show' for the best move, or 'quit'.";

    @Parameters(
            paramLabel = "FILE",
            description = "Games or positions to take it from (default: a session's game if it has got that far,"
                    + " or else a new one).")
    private List<String> files = List.of();

    @Option(
            names = "--empties",
            paramLabel = "N",
            description = "From 4 to 24 (default: where an unfinished game stands, or else 12).")
    private @Nullable Integer empties;

    @Option(names = "--count", paramLabel = "N", description = "How many endings (default: ${DEFAULT-VALUE}).")
    private int count = 1;

    @Mixin
    private DrillSitting.HistoryFlag results;

    @Mixin
    private EngineFlags flags;

    @Override
    public boolean needsTerminal() {
        return true;
    }

    @Override
    public Reply run(ToolContext context) {
        Require.atLeast("--count", count, 1);
        Require.inRange("--empties", empties(), Endings.FEWEST_EMPTIES, Endings.MOST_EMPTIES);
        DrillHistory history = results.open();
        RandomGenerator random = DrillSitting.random(flags, context);
        List<Game> starts = starts(random, context);
        return context.withEngine(flags, engine -> {
            Examiner examiner = new Examiner(engine, ReviewSettings.DEFAULT);
            if (context.reporter().isInteractive()) {
                context.reporter().summarize(HELP);
            }
            for (int done = 0; done < (files.isEmpty() ? count : Math.min(count, starts.size())); done++) {
                context.reporter().showProgress("solving the ending");
                PlayOut ending = done < starts.size()
                        ? PlayOut.from(starts.get(done), examiner, history, context.stop())
                        : PlayOut.generated(empties(), random, examiner, history, context.stop());
                context.reporter().showProgress("");
                play(ending, context);
                context.reporter().show(new PlayOutReplies.Ended(ending));
                if (!ending.isOver()) {
                    break;
                }
            }
            return Reply.NONE;
        });
    }

    private int empties() {
        return empties == null ? PlayOut.DEFAULT_EMPTIES : empties;
    }

    private List<Game> starts(RandomGenerator random, ToolContext context) {
        List<Game> games = files.isEmpty()
                ? context.session().map(Session::game).stream().toList()
                : DrillCommand.sample(files, random, context);
        List<Game> starts = games.stream().flatMap(game -> start(game).stream()).toList();
        if (starts.isEmpty() && !files.isEmpty()) {
            throw new BadInputException("no game has a move to play with "
                    + (empties == null ? "at most " + Endings.MOST_EMPTIES : empties) + " empty squares");
        }
        return starts;
    }

    private Optional<Game> start(Game game) {
        boolean asItStands =
                empties == null && !game.position().isOver() && game.position().empties() <= Endings.MOST_EMPTIES;
        return (asItStands ? Optional.of(game) : game.atEmpties(empties()))
                .filter(part -> !part.position().isOver());
    }

    /** Returns at the end of the game, or when the user leaves. */
    private static void play(PlayOut ending, ToolContext context) {
        Reporter reporter = context.reporter();
        reporter.show(new PlayOutReplies.Board(ending, true));
        while (!ending.isOver()) {
            String word = reporter.ask("move>").orElse("quit").strip().toLowerCase(Locale.ROOT);
            try {
                switch (word) {
                    case "" -> {}
                    case "quit", "q", "exit" -> {
                        return;
                    }
                    case "show", "hint" -> reporter.show(new PlayOutReplies.Best(ending.best()));
                    case "undo" -> {
                        ending.takeBack();
                        reporter.show(new PlayOutReplies.Board(ending, false));
                    }
                    default -> {
                        Move move = Move.tryParse(word).orElseThrow(() -> new BadInputException(HELP));
                        reporter.show(new PlayOutReplies.Moved(ending.play(move, context.stop())));
                        reporter.show(new PlayOutReplies.Board(ending, false));
                    }
                }
            } catch (BadInputException e) {
                reporter.warn(Faults.describe(e));
            }
        }
    }
}
