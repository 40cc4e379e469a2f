package sumi.command;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sumi.command.reply.Played;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.SearchResult;
import sumi.session.Session;
import sumi.session.TypedGame;

/** The commands that make moves and take them back. */
final class PlayCommands {
    private PlayCommands() {}

    @Command(name = "play", description = "Play moves, such as f5d6c3.")
    static final class Play implements GameChange {
        @Parameters(paramLabel = "MOVES", arity = "1..*", description = "Forced passes may be left out.")
        private List<String> moves;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            String text = String.join(" ", moves);
            if (reporter.isInteractive()) {
                return EditCommands.report(TypedGame.play(session, text));
            }
            TypedGame.playAllOrNone(session, text);
            return Reply.NONE;
        }
    }

    @Command(name = "go", description = "Let Sumi make this move.")
    static final class Go implements GameChange {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (session.position().isOver()) {
                throw new BadInputException("the game is over");
            }
            session.clocks().start(session.position());
            Consumer<SearchResult> progress =
                    soFar -> soFar.best().map(Played::new).ifPresent(reporter::showProgress);
            Played played = Played.of(session.chooseMove(session.game(), request::waited, request.stop(), progress));
            if (Conversation.lostOnTime(session, reporter)) {
                return Reply.NONE;
            }
            session.playEngineMove(played.line().move(), request.waited());
            return played;
        }
    }

    @Command(name = "undo", description = "Take back your last move.")
    static final class Undo implements SessionCommand {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many (default: 1).")
        private int count = 1;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return repeat(count, () -> session.cursor().canGoBack(), session::undo, "undo");
        }
    }

    @Command(name = "redo", description = "Play again what was taken back.")
    static final class Redo implements SessionCommand {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many moves (default: 1).")
        private int count = 1;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return repeat(count, () -> session.cursor().canGoForward(), session::redo, "redo");
        }
    }

    /** Takes a step {@code count} times, or as often as it can be taken. */
    private static Reply repeat(int count, BooleanSupplier canStep, Runnable step, String verb) {
        if (!canStep.getAsBoolean()) {
            throw new BadInputException("there is nothing to " + verb);
        }
        Require.atLeast("the number of moves", count, 1);
        for (int done = 0; done < count && canStep.getAsBoolean(); done++) {
            step.run();
        }
        return Reply.NONE;
    }
}
