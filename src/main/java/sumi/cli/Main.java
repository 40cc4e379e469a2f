package sumi.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import sumi.cli.options.MachineFlags;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.command.core.Syntax;
import sumi.engine.Preload;
import sumi.io.BadInputException;
import sumi.io.OutputClosedException;
import sumi.puzzle.command.PuzzleCommands;
import sumi.render.Faults;

/** The entry point: finds the command, runs it, and turns any failure into one line and an exit status. */
public final class Main {
    private static final String MACHINE_FLAGS = "machine";

    private static final List<Class<?>> FRONT_ENDS = List.of(
            FrontEnd.GtpCommand.class,
            FrontEnd.NBoardCommand.class,
            FrontEnd.CassioCommand.class,
            FrontEnd.ConsoleCommand.class,
            EdaxCommand.class);

    /** By name, since asking a class for it would load picocli first. */
    private static final Set<String> PLAYING_COMMANDS = Set.of("gtp", "nboard", "console", "edax");

    private static final Set<String> SEARCHING_COMMANDS = Set.of("cassio", "solve", "eval", "analyze");

    private Main() {}

    public static void main(String[] args) {
        // Picocli would load the classes of every type that it can convert, at a cost to each start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        preloadFor(List.of(args));
        System.exit(run(List.of(args), Streams.system()));
    }

    /** A wrong guess costs only some work on another core. */
    private static void preloadFor(List<String> arguments) {
        String command = arguments.isEmpty() ? "" : arguments.getFirst();
        boolean choosesBook = arguments.contains("--no-book") || arguments.contains("--book");
        if (PLAYING_COMMANDS.contains(command) && !choosesBook) {
            Preload.book();
        }
        if (PLAYING_COMMANDS.contains(command) || SEARCHING_COMMANDS.contains(command)) {
            Preload.search();
        }
    }

    static int run(List<String> arguments, Streams streams) {
        try {
            List<String> ours =
                    EdaxFlags.translate(arguments, System.getProperty("sumi.launcher", ""), Main::isSubcommand);
            int status = execute(parse(ours, streams), streams);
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
        } catch (BadInputException _) {
            // Parsed again below, where there are names to suggest.
        }
        return Syntax.parse(withAllCommands(streams), arguments);
    }

    /** Reading a command's name loads its class. A GUI may be waiting, so the front ends are tried first. */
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

    private static boolean isSubcommand(String word) {
        return Character.isLetter(word.isEmpty() ? ' ' : word.charAt(0))
                && !namedIn(List.of(word)).isEmpty();
    }

    static CommandLine withAllCommands(Streams streams) {
        return commandLine(allCommands(), streams);
    }

    /** In the order of the help. */
    private static List<Class<?>> allCommands() {
        List<Class<?>> all = new ArrayList<>(FRONT_ENDS);
        all.addAll(List.of(
                GuiCommand.class,
                SolveCommand.class,
                EvalCommand.class,
                AnalyzeCommand.class,
                DrillCommand.class,
                ConvertCommand.class,
                PictureCommand.class,
                PerftCommand.class,
                BenchCommand.class,
                BookCommand.class,
                DatabaseCommand.class,
                MatchCommand.class,
                TrainCommand.class));
        all.addAll(PuzzleCommands.ALL);
        return all;
    }

    private static CommandLine commandLine(List<Class<?>> subcommands, Streams streams) {
        CommandLine root = new CommandLine(new RootCommand(streams));
        subcommands.forEach(root::addSubcommand);
        addMachineFlags(root);
        return Syntax.configure(root).setOut(streams.out()).setErr(streams.err());
    }

    private static void addMachineFlags(CommandLine command) {
        if (command.getCommand() instanceof StandaloneCommand) {
            command.addMixin(MACHINE_FLAGS, new MachineFlags());
        }
        command.getSubcommands().values().stream().distinct().forEach(Main::addMachineFlags);
    }

    private static int execute(ParseResult request, Streams streams) throws Exception {
        CommandSpec command = request.commandSpec();
        if (command.commandLine().isUsageHelpRequested()
                || command.root().commandLine().isUsageHelpRequested()) {
            command.commandLine().usage(streams.out(), streams.style().color() ? Help.Ansi.ON : Help.Ansi.OFF);
            return ExitStatus.SUCCESS;
        }
        inheritOptions(request);
        return switch (command.userObject()) {
            case StandaloneCommand standalone -> run(standalone, request, streams);
            case Callable<?> subcommand -> (Integer) subcommand.call();
            default -> throw Syntax.missingSubcommand(command);
        };
    }

    /**
     * An option before the subcommand's name counts as given after it. Picocli's own inheritance would also offer it to
     * subcommands that have no use for it, and clash with those of {@code match}.
     */
    private static void inheritOptions(ParseResult request) {
        for (CommandSpec outer = request.commandSpec().parent(); outer != null; outer = outer.parent()) {
            for (OptionSpec early : outer.commandLine().getParseResult().matchedOptions()) {
                OptionSpec own = request.commandSpec().findOption(early.longestName());
                if (own != null && own.type() == early.type() && !request.hasMatchedOption(own)) {
                    own.setValue(early.getValue());
                }
            }
        }
    }

    private static int run(StandaloneCommand command, ParseResult request, Streams streams) {
        var flags = (MachineFlags)
                requireNonNull(request.commandSpec().commandLine().getMixins().get(MACHINE_FLAGS));
        try (ExitDelay exit = ExitDelay.onceWatched()) {
            return Output.run(streams, request.hasMatchedOption("--json"), out -> {
                var context = new CommandContext(flags.threads(), flags.seed(), exit::isExiting, streams::in, out);
                out.show(command.run(context));
            });
        }
    }

    private static void flushResults(Streams streams) {
        try {
            streams.out().flush();
        } catch (OutputClosedException _) {
            // The fault at hand is the one to report.
        }
    }
}
