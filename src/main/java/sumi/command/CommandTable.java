package sumi.command;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import sumi.command.core.StandaloneCommand;
import sumi.command.core.Syntax;
import sumi.command.core.Typos;
import sumi.command.options.MachineFlags;
import sumi.command.tool.AnalyzeCommand;
import sumi.command.tool.BenchCommand;
import sumi.command.tool.BookCommand;
import sumi.command.tool.ConvertCommand;
import sumi.command.tool.DrillCommand;
import sumi.command.tool.EvalCommand;
import sumi.command.tool.MatchCommand;
import sumi.command.tool.PerftCommand;
import sumi.command.tool.PictureCommand;
import sumi.command.tool.RepairCommand;
import sumi.command.tool.SolveCommand;
import sumi.command.tool.TrainCommand;
import sumi.io.BadInputException;
import sumi.puzzle.command.PuzzleCommands;

/**
 * Finds commands by name and reads their arguments. Help and completion read the same definitions. Loading a command's
 * class and building its parser both take time from a start, so each waits until it is needed.
 */
public final class CommandTable {
    /** What GTP and NBoard serve beside their own commands. */
    public static final CommandTable EXTRAS = new CommandTable(CommandTable::everywhere);

    /** What the console and the REPL serve, in the order of the help. */
    public static final CommandTable ALL = new CommandTable(() -> Stream.of(playing(), everywhere(), forPeople())
            .flatMap(List::stream)
            .toList());

    /** A parser holds the arguments that it read last, so threads cannot share one. */
    private static final ThreadLocal<Map<Class<?>, CommandLine>> PARSERS = ThreadLocal.withInitial(HashMap::new);

    private final Supplier<List<Class<?>>> entries;
    private final Map<String, Class<?>> byName = new LinkedHashMap<>();

    private CommandTable(Supplier<List<Class<?>>> entries) {
        this.entries = entries;
    }

    /** GTP and NBoard have words of their own for playing a game. */
    private static List<Class<?>> playing() {
        return List.of(
                BoardCommands.NewGame.class,
                BoardCommands.ListOpenings.class,
                PlayCommands.Play.class,
                PlayCommands.Go.class,
                PlayCommands.Undo.class,
                PlayCommands.Redo.class,
                ControlCommands.SetMode.class,
                ControlCommands.SetMoveTime.class,
                ClockCommand.class,
                BoardCommands.Show.class,
                BoardCommands.Moves.class,
                BoardCommands.ShowScoresheet.class,
                FileCommands.Load.class,
                FileCommands.Save.class,
                EditCommands.Change.class,
                EditCommands.Insert.class,
                EditCommands.Remove.class,
                EditCommands.Tags.class,
                TreeCommands.GoTo.class,
                TreeCommands.ShowVariations.class,
                TreeCommands.Promote.class,
                TreeCommands.Delete.class,
                TreeCommands.Annotate.class,
                TreeCommands.Rotate.class,
                TreeCommands.Mirror.class);
    }

    /** A line here puts a command, with its help, into GTP, NBoard, the console and the REPL. */
    private static List<Class<?>> everywhere() {
        return List.of(
                HintCommand.class,
                FeaturesCommand.class,
                SolveCommand.class,
                EvalCommand.class,
                AnalyzeCommand.class,
                BookCommand.class,
                DatabaseCommands.class,
                PerftCommand.class,
                BoardCommands.SetBoard.class,
                BoardCommands.GetBoard.class,
                ControlCommands.SetLevel.class,
                ControlCommands.SetMistakes.class,
                TuneCommand.class,
                ControlCommands.Stop.class,
                PuzzleCommands.PuyoGroup.class,
                PuzzleCommands.Just10Group.class);
    }

    /** A GUI has no use for these, and its connection must not be able to start programs, as {@code match} does. */
    private static List<Class<?>> forPeople() {
        return List.of(
                RepairCommand.class,
                DrillCommand.class,
                ConvertCommand.class,
                PictureCommand.class,
                BenchCommand.class,
                MatchCommand.class,
                TrainCommand.class,
                ControlCommands.ShowHelp.class,
                ControlCommands.Quit.class);
    }

    /** The commands that need no game, which are the subcommands of {@code sumi}. */
    public static Stream<Class<?>> forShell() {
        return Stream.concat(everywhere().stream(), forPeople().stream())
                .filter(entry -> !SessionCommand.class.isAssignableFrom(entry));
    }

    /** Adds what a command, and those under it, do not declare themselves. */
    public static CommandLine configure(CommandLine command) {
        addMachineFlags(command);
        return Syntax.configure(command);
    }

    /** Without the aliases. */
    public List<String> names() {
        return entries.get().stream().map(Syntax::nameOf).toList();
    }

    public boolean has(String name) {
        return byName().containsKey(name);
    }

    /** A command's arguments, options and help. */
    public CommandSpec describe(String name) {
        return parser(name).getCommandSpec();
    }

    /** The result holds until the same command is parsed again. */
    public Invocation parse(String name, List<String> arguments) {
        return new Invocation(Syntax.parse(parser(name), arguments));
    }

    private synchronized Map<String, Class<?>> byName() {
        if (byName.isEmpty()) {
            for (Class<?> entry : entries.get()) {
                Command command = entry.getAnnotation(Command.class);
                byName.put(command.name(), entry);
                Stream.of(command.aliases()).forEach(alias -> byName.put(alias, entry));
            }
        }
        return byName;
    }

    private CommandLine parser(String name) {
        Class<?> entry = byName().get(name);
        if (entry == null) {
            throw new BadInputException(Typos.unknown("command", name, names()));
        }
        // "--" is a pass here, or two empty squares, and not the end of the options.
        return PARSERS.get()
                .computeIfAbsent(entry, _ -> configure(new CommandLine(entry)).setEndOfOptionsDelimiter("\n"));
    }

    private static void addMachineFlags(CommandLine command) {
        if (command.getCommand() instanceof StandaloneCommand) {
            command.addMixin("machine", new MachineFlags());
        }
        command.getSubcommands().values().forEach(CommandTable::addMachineFlags);
    }
}
