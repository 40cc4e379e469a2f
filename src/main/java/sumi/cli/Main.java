package sumi.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sumi.protocol.Faults;
import sumi.protocol.OutputClosedException;
import sumi.protocol.Reply;
import sumi.protocol.Syntax;
import sumi.protocol.Tool;
import sumi.protocol.ToolContext;
import sumi.puzzle.command.PuzzleCommands;

/** The entry point: finds the command, runs it, and turns any failure into one line and an exit status. */
public final class Main {
    private static final String MACHINE_FLAGS = "machine";

    private static final List<Class<?>> FRONT_ENDS =
            List.of(FrontEnd.Gtp.class, FrontEnd.NBoard.class, FrontEnd.Cassio.class, FrontEnd.Console.class);

    private Main() {}

    public static void main(String[] args) {
        // Picocli would load the classes of every type that it can convert, at a cost to each start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.exit(run(List.of(args), Streams.system()));
    }

    static int run(List<String> arguments, Streams streams) {
        try {
            int status = execute(parse(EdaxFlags.translate(arguments), streams), streams);
            streams.out().flush();
            return status;
        } catch (Exception | Error fault) {
            flushResults(streams);
            streams.complain(Faults.describe(fault));
            return ExitStatus.BAD_INPUT;
        }
    }

    /** Reading every subcommand's annotations would slow the start, so only help and mistakes pay for that. */
    private static ParseResult parse(List<String> arguments, Streams streams) {
        try {
            ParseResult result = Syntax.parse(commandLine(namedIn(arguments), streams), arguments);
            if (!result.isUsageHelpRequested()) {
                return result;
            }
        } catch (UnmatchedArgumentException _) {
            // Parsed again below, where there are names to suggest.
        }
        return Syntax.parse(withAllCommands(streams), arguments);
    }

    /** Even a name costs an annotation, so a front end, whose GUI is waiting, is looked for first. */
    private static List<Class<?>> namedIn(List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        for (Class<?> frontEnd : FRONT_ENDS) {
            if (Syntax.nameOf(frontEnd).equals(arguments.getFirst())) {
                return List.of(frontEnd);
            }
        }
        List<Class<?>> named = allCommands();
        named.removeIf(command -> !arguments.contains(Syntax.nameOf(command)));
        return named;
    }

    static CommandLine withAllCommands(Streams streams) {
        return commandLine(allCommands(), streams);
    }

    private static List<Class<?>> allCommands() {
        List<Class<?>> all = new ArrayList<>(FRONT_ENDS);
        all.addAll(Subcommands.ALL);
        all.addAll(PuzzleCommands.ALL);
        return all;
    }

    private static CommandLine commandLine(List<Class<?>> subcommands, Streams streams) {
        CommandLine root = new CommandLine(new RootCommand(streams));
        subcommands.forEach(root::addSubcommand);
        addMachineFlagsToTools(root);
        return Syntax.configure(root).setOut(streams.out()).setErr(streams.err());
    }

    private static void addMachineFlagsToTools(CommandLine command) {
        if (command.getCommand() instanceof Tool) {
            command.addMixin(MACHINE_FLAGS, MachineFlags.of(command.getCommandSpec()));
        }
        command.getSubcommands().values().stream().distinct().forEach(Main::addMachineFlagsToTools);
    }

    private static int execute(ParseResult request, Streams streams) throws Exception {
        CommandSpec command = request.commandSpec();
        if (command.commandLine().isUsageHelpRequested()
                || command.root().commandLine().isUsageHelpRequested()) {
            command.commandLine().usage(streams.out(), streams.style().color() ? Help.Ansi.ON : Help.Ansi.OFF);
            return ExitStatus.SUCCESS;
        }
        return switch (command.userObject()) {
            case Tool tool -> runTool(tool, request, streams);
            case Callable<?> subcommand -> (Integer) subcommand.call();
            default -> throw Syntax.missingSubcommand(command);
        };
    }

    private static int runTool(Tool tool, ParseResult request, Streams streams) {
        var flags = (MachineFlags)
                requireNonNull(request.commandSpec().commandLine().getMixins().get(MACHINE_FLAGS));
        Reply reply = tool.run(new ToolContext(flags.threads(), flags.seed(), () -> false, streams::in));
        OutputFlags.print(reply, request.hasMatchedOption("--json"), streams);
        return ExitStatus.SUCCESS;
    }

    private static void flushResults(Streams streams) {
        try {
            streams.out().flush();
        } catch (OutputClosedException _) {
            // The fault at hand is the one to report.
        }
    }
}
