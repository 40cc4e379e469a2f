package sumi.protocol;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import sumi.io.BadInputException;

/** The commands that change settings or steer the conversation. */
final class SessionCommands {
    private SessionCommands() {}

    @Command(name = "mode", description = "Let Sumi play white, black, both or none.")
    static final class SetMode implements GameCommand {
        @Parameters(
                paramLabel = "SIDE",
                completionCandidates = Modes.class,
                description = "${COMPLETION-CANDIDATES}; or 0 to 3, as in Edax.")
        private String side;

        @Override
        public Reply run(Context context) {
            context.session().setMode(Mode.parse(side));
            return Text.NONE;
        }
    }

    static final class Modes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Mode.values()).map(Mode::toString).iterator();
        }
    }

    @Command(name = "level", description = "Search N moves deep.")
    static final class Level implements GameCommand {
        @Parameters(paramLabel = "N", description = "From 0, a beginner, to 60.")
        private int level;

        @Override
        public Reply run(Context context) {
            context.session().setPace(context.session().pace().withLevel(level));
            return Text.NONE;
        }
    }

    @Command(name = "move-time", description = "Search for a time instead of to a level.")
    static final class MoveTime implements GameCommand {
        @Parameters(paramLabel = "SECONDS", description = "The time for each move or hint.")
        private Duration time;

        @Override
        public Reply run(Context context) {
            context.session().setPace(context.session().pace().withMoveTime(time));
            return Text.NONE;
        }
    }

    /** Its work is done on arrival, out of turn: see {@link Dialect#admit}. */
    @Command(name = "stop", description = "Stop the search (on a terminal: Ctrl-C).")
    static final class Stop implements GameCommand {
        @Override
        public Reply run(Context context) {
            return Text.NONE;
        }
    }

    @Command(name = "help", aliases = "?", description = "List the commands, or explain one.")
    static final class ShowHelp implements GameCommand {
        @Parameters(paramLabel = "COMMAND", arity = "0..2", description = "The command to explain.")
        private List<String> path = List.of();

        @Override
        public Reply run(Context context) {
            if (path.isEmpty()) {
                return Help.overview(CommandTable.ALL);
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
    static final class Quit implements GameCommand {
        @Override
        public Reply run(Context context) {
            return Text.NONE;
        }
    }
}
