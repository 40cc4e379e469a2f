package sumi.cli;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sumi.command.CommandTable;
import sumi.command.Invocation;
import sumi.command.core.Syntax;
import sumi.command.options.MachineFlags;
import sumi.command.tool.ToolContext;
import sumi.engine.Preload;
import sumi.io.BadInputException;
import sumi.io.OutputClosedException;
import sumi.render.CommandReporter;
import sumi.render.Faults;
import sumi.render.Reporter;
import sumi.search.StopSignal;

/** The entry point: finds the command, runs it, and turns any failure into one line and an exit status. */
public final class Main {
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
        List<String> arguments = asStartedBy(System.getProperty("sumi.launcher", ""), List.of(args));
        preloadFor(arguments);
        System.exit(run(arguments, Streams.system()));
    }

    /** A link whose name holds {@code edax} is {@code sumi edax}. */
    static List<String> asStartedBy(String launcher, List<String> arguments) {
        return launcher.toLowerCase(Locale.ROOT).contains(EdaxCommand.NAME)
                ? Stream.concat(Stream.of(EdaxCommand.NAME), arguments.stream()).toList()
                : arguments;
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
            int status = execute(new Invocation(parse(arguments)), streams);
            streams.out().flush();
            return status;
        } catch (Exception | Error fault) {
            flushResults(streams);
            streams.complain(Faults.describe(fault));
            return ExitStatus.BAD_INPUT;
        }
    }

    /** Reading every subcommand's annotations would slow the start, so only help and mistakes pay for that. */
    private static ParseResult parse(List<String> arguments) {
        List<Class<?>> named = namedIn(arguments);
        CommandLine sumi = commandLine(named);
        try {
            ParseResult result = Syntax.parse(sumi, arguments);
            if (!sumi.isUsageHelpRequested()) {
                return result;
            }
        } catch (BadInputException _) {
            // Parsed again below, where there are names to suggest.
        }
        if (!named.contains(EdaxCommand.class)) {
            // A command of the table may have an option of the same name, but none has a long one with a single dash.
            boolean isFrontEnd = FRONT_ENDS.containsAll(named);
            EdaxFlags.refuse(arguments.stream()
                    .filter(word -> isFrontEnd || word.matches("-[^-].+"))
                    .filter(not(sumi.getCommandSpec().optionsMap()::containsKey)));
        }
        return Syntax.parse(withAllCommands(), arguments);
    }

    /** Reading a command's name loads its class. A GUI may be waiting, so the front ends are tried first. */
    private static List<Class<?>> namedIn(List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        Predicate<Class<?>> isFirstWord = command -> Syntax.nameOf(command).equals(arguments.getFirst());
        Optional<Class<?>> first = FRONT_ENDS.stream()
                .filter(isFirstWord)
                .findFirst()
                .or(() -> allCommands().filter(isFirstWord).findFirst());
        if (first.isPresent()) {
            return List.of(first.get());
        }
        return allCommands()
                .filter(command -> arguments.contains(Syntax.nameOf(command)))
                .toList();
    }

    static CommandLine withAllCommands() {
        return commandLine(allCommands().toList());
    }

    /** In the order of the help. */
    private static Stream<Class<?>> allCommands() {
        return Stream.concat(Stream.concat(FRONT_ENDS.stream(), Stream.of(GuiCommand.class)), CommandTable.forShell());
    }

    private static CommandLine commandLine(List<Class<?>> subcommands) {
        CommandLine root = new CommandLine(new RootCommand());
        subcommands.forEach(root::addSubcommand);
        return CommandTable.configure(root);
    }

    private static int execute(Invocation invocation, Streams streams) throws IOException, InterruptedException {
        CommandSpec command = invocation.parsed().commandSpec();
        if (command.commandLine().isUsageHelpRequested()
                || command.root().commandLine().isUsageHelpRequested()) {
            if (streams.style().color()) {
                // Picocli's codes for colour would not pass through our own stream.
                command.commandLine().usage(System.out, Help.Ansi.ON);
            } else {
                command.commandLine().usage(streams.out(), Help.Ansi.OFF);
            }
            return ExitStatus.SUCCESS;
        }
        invocation.machineFlags().ifPresent(MachineFlags::requestKernel);
        if (invocation.command() instanceof Launcher launcher) {
            return launcher.launch(streams);
        }
        boolean json = invocation.wantsJson();
        try (ExitDelay exit = new ExitDelay();
                Output output = new Output(streams, json)) {
            Reporter reporter = new CommandReporter(output, json);
            reporter.show(invocation.run(
                    new ToolContext(Optional.empty(), new StopSignal(), exit::isExiting, streams::in, reporter, json)));
            return output.status();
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
