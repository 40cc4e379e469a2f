package sumi.command.tool;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.command.options.EngineFlags;
import sumi.command.reply.DrillReplies;
import sumi.io.BadInputException;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Examiner;
import sumi.practice.drill.Topic;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** A command that puts a drill's questions on some topic, and reads the answers. */
abstract class DrillSitting implements Tool {
    static final String HELP = "Answer with a move such as f5, 'show' to give up, or 'quit'.";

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
    private EngineFlags flags;

    abstract Topic topic(DrillHistory history, RandomGenerator random, ToolContext context);

    @Override
    public final boolean needsTerminal() {
        return true;
    }

    @Override
    public final Reply run(ToolContext context) {
        DrillHistory history = results.open();
        ReviewSettings settings = ReviewSettings.of(flags.settings().limits());
        Topic topic = topic(history, random(flags, context), context);
        return context.withEngine(flags, engine -> {
            Drill drill = new Drill(topic, new Examiner(engine, settings), history, count);
            askAll(drill, context);
            return new DrillReplies.Finished(drill.tally());
        });
    }

    /** Each drill of a session must draw other questions, though the session has one seed. */
    static RandomGenerator random(EngineFlags flags, ToolContext context) {
        return context.session()
                .filter(own -> own.engineOptions().seed() == flags.seed())
                .map(Session::random)
                .orElseGet(() -> new SplittableRandom(flags.seed()));
    }

    private static void askAll(Drill drill, ToolContext context) {
        Reporter reporter = context.reporter();
        Optional<Drill.Turn> turn = next(drill, context);
        if (turn.isEmpty()) {
            reporter.warn("there is nothing to ask: no position is due, and no new one was found");
        } else if (reporter.isInteractive()) {
            reporter.summarize(HELP);
        }
        while (turn.isPresent() && ask(drill, turn.get(), reporter)) {
            turn = next(drill, context);
        }
    }

    private static Optional<Drill.Turn> next(Drill drill, ToolContext context) {
        context.reporter().showProgress("looking for a position");
        Optional<Drill.Turn> turn = drill.next(context.stop());
        context.reporter().showProgress("");
        return turn;
    }

    /** Returns false if the user leaves. */
    private static boolean ask(Drill drill, Drill.Turn turn, Reporter reporter) {
        reporter.show(new DrillReplies.Asked(turn));
        while (true) {
            String word = reporter.ask("move>").orElse("quit").strip().toLowerCase(Locale.ROOT);
            Optional<Move> move = Move.tryParse(word);
            if (word.matches("quit|q|exit")) {
                return false;
            }
            if (word.equals("show") || (move.isPresent() && isLegal(turn, move.get(), reporter))) {
                reporter.show(new DrillReplies.Judged(drill.answer(turn, move)));
                return true;
            }
            if (move.isEmpty() && !word.isEmpty()) {
                reporter.warn(HELP);
            }
        }
    }

    /** Says why not, if not. */
    private static boolean isLegal(Drill.Turn turn, Move move, Reporter reporter) {
        try {
            var _ = turn.question().lineOf(move);
            return true;
        } catch (BadInputException e) {
            reporter.warn(Faults.describe(e));
            return false;
        }
    }
}
