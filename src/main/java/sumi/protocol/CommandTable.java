package sumi.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sumi.io.BadInputException;

/** Finds commands by name and reads their arguments. Help and completion read the same definitions. */
public final class CommandTable {
    /** What GTP and NBoard serve beside their own commands. */
    static final CommandTable EXTRAS = new CommandTable(Entries.EXTRAS);

    /** What the console and the REPL serve. */
    public static final CommandTable ALL = new CommandTable(Entries.ALL);

    private final Map<String, Class<?>> byName = new LinkedHashMap<>();
    private final Map<String, Class<?>> byAlias = new HashMap<>();

    /** A command with its arguments, ready to run. */
    record Invocation(ParseResult parsed) {
        Reply run(Session session, Request request, Consumer<Reply> progress) {
            CommandSpec command = parsed.commandSpec();
            if (command.commandLine().isUsageHelpRequested()) {
                return Help.on(command);
            }
            return switch (command.userObject()) {
                case GameCommand onGame -> onGame.run(new GameCommand.Context(session, request, progress));
                case Tool tool -> tool.run(session.toolContext(request));
                default -> throw Syntax.missingSubcommand(command);
            };
        }

        boolean wantsJson() {
            return parsed.hasMatchedOption("--json");
        }

        Object command() {
            return parsed.commandSpec().userObject();
        }
    }

    private CommandTable(List<Class<?>> entries) {
        for (Class<?> entry : entries) {
            Command command = entry.getAnnotation(Command.class);
            byName.put(command.name(), entry);
            for (String alias : command.aliases()) {
                byAlias.put(alias, entry);
            }
        }
    }

    public List<String> names() {
        return new ArrayList<>(byName.keySet());
    }

    public boolean has(String name) {
        return byName.containsKey(name) || byAlias.containsKey(name);
    }

    /** A command's arguments, options and help. */
    public CommandSpec describe(String name) {
        return commandLine(name).getCommandSpec();
    }

    Invocation parse(String name, List<String> arguments) {
        return new Invocation(Syntax.parse(commandLine(name), arguments));
    }

    private CommandLine commandLine(String name) {
        Class<?> entry = byName.getOrDefault(name, byAlias.get(name));
        if (entry == null) {
            throw new BadInputException(Typos.unknown("command", name, byName.keySet()));
        }
        // "--" is a pass here, or two empty squares, and not the end of the options.
        return Syntax.configure(new CommandLine(entry)).setEndOfOptionsDelimiter("\n");
    }
}
