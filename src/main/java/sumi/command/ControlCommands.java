package sumi.command;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import sumi.command.core.Help;
import sumi.command.core.Typos;
import sumi.command.core.Words;
import sumi.io.BadInputException;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Mode;
import sumi.session.Session;

/** The commands that change settings or steer the conversation. */
final class ControlCommands {
    private ControlCommands() {}

    @Command(name = "mode", description = "Let Sumi play white, black, both or none.")
    static final class SetMode implements GameChange {
        @Parameters(
                paramLabel = "SIDE",
                completionCandidates = Modes.class,
                description = "${COMPLETION-CANDIDATES}; or 0 to 3, as in Edax.")
        private String side;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.setMode(Mode.parse(side));
            return Reply.NONE;
        }
    }

    static final class Modes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Mode.values()).map(Mode::toString).iterator();
        }
    }

    @Command(name = "level", description = "Search N moves deep.")
    static final class SetLevel implements SessionCommand {
        @Parameters(paramLabel = "N", description = "From 0, a beginner, to 60.")
        private int level;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.setSettings(session.settings().withLevel(level));
            return Reply.NONE;
        }
    }

    @Command(name = "mistakes", description = "Let Sumi err as a person would.")
    static final class SetMistakes implements SessionCommand {
        @Parameters(paramLabel = "DISCS", description = "What it gives away a move, on average; 0 for its best play.")
        private String discs;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.engine().setMistakes(Words.decimal(discs));
            return Reply.NONE;
        }
    }

    @Command(name = "move-time", description = "Search for a time instead of to a level.")
    static final class SetMoveTime implements SessionCommand {
        @Parameters(paramLabel = "SECONDS", description = "The time for each move or hint.")
        private Duration time;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.setSettings(session.settings().withMoveTime(time));
            return Reply.NONE;
        }
    }

    /** A front end acts on it as it arrives, so nothing is left to do in its turn. */
    @Command(name = "stop", description = "Stop the search (on a terminal: Ctrl-C).")
    static final class Stop implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return Reply.NONE;
        }
    }

    @Command(name = "help", aliases = "?", description = "List the commands, or explain one.")
    static final class ShowHelp implements SessionCommand {
        @Parameters(paramLabel = "COMMAND", arity = "0..2", description = "The command to explain.")
        private List<String> path = List.of();

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (path.isEmpty()) {
                return Help.overview(CommandTable.ALL.names().stream()
                        .map(CommandTable.ALL::describe)
                        .toList());
            }
            CommandSpec command = CommandTable.ALL.describe(path.getFirst().toLowerCase(Locale.ROOT));
            if (path.size() == 1) {
                return Help.on(command);
            }
            CommandLine sub = command.subcommands().get(path.get(1));
            if (sub == null) {
                throw new BadInputException(Typos.unknown(
                        "command", path.get(1), command.subcommands().keySet()));
            }
            return Help.on(sub.getCommandSpec());
        }
    }

    @Command(
            name = "quit",
            aliases = {"exit", "q"},
            description = "Leave (on a terminal: Ctrl-D).")
    static final class Quit implements SessionCommand {
        @Override
        public Sequel sequel() {
            return Sequel.QUIT;
        }

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return Reply.NONE;
        }
    }
}
