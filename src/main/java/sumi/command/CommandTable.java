package sumi.command;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import sumi.command.core.Syntax;
import sumi.command.core.Typos;
import sumi.io.BadInputException;
import sumi.puzzle.command.PuzzleCommands;

/** Finds commands by name and reads their arguments. Help and completion read the same definitions. */
public final class CommandTable {
    /** GTP and NBoard have words of their own for playing a game. */
    private static final List<Class<?>> PLAYING = List.of(
            BoardCommands.NewGame.class,
            BoardCommands.ListOpenings.class,
            PlayCommands.Play.class,
            PlayCommands.Go.class,
            PlayCommands.Undo.class,
            PlayCommands.Redo.class,
            ControlCommands.SetMode.class,
            ControlCommands.SetMoveTime.class,
            BoardCommands.Show.class,
            BoardCommands.Moves.class,
            BoardCommands.ShowScoresheet.class,
            FileCommands.Load.class,
            FileCommands.Save.class,
            FileCommands.SavePicture.class,
            TreeCommands.GoTo.class,
            TreeCommands.ShowVariations.class,
            TreeCommands.Promote.class,
            TreeCommands.Delete.class,
            TreeCommands.Annotate.class,
            TreeCommands.Rotate.class,
            TreeCommands.Mirror.class);

    /** A line here puts a command, with its help, into GTP, NBoard, the console and the REPL. */
    private static final List<Class<?>> EVERYWHERE = List.of(
            StudyCommands.ShowHints.class,
            StudyCommands.Solve.class,
            StudyCommands.Eval.class,
            StudyCommands.Analyze.class,
            StudyCommands.ShowBook.class,
            DatabaseCommands.class,
            StudyCommands.CountLeaves.class,
            BoardCommands.SetBoard.class,
            BoardCommands.GetBoard.class,
            ControlCommands.SetLevel.class,
            ControlCommands.SetMistakes.class,
            ControlCommands.Stop.class);

    private static final List<Class<?>> HELP_AND_QUIT =
            List.of(ControlCommands.ShowHelp.class, ControlCommands.Quit.class);

    /** What GTP and NBoard serve beside their own commands. */
    public static final CommandTable EXTRAS = new CommandTable(List.of(EVERYWHERE, PuzzleCommands.ALL));

    /** What the console and the REPL serve, in the order of the help. */
    public static final CommandTable ALL =
            new CommandTable(List.of(PLAYING, EVERYWHERE, PuzzleCommands.ALL, HELP_AND_QUIT));

    private final Map<String, Class<?>> byName = new LinkedHashMap<>();
    private final Map<String, Class<?>> byAlias = new HashMap<>();

    private CommandTable(List<List<Class<?>>> sections) {
        sections.forEach(section -> section.forEach(this::add));
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    public boolean has(String name) {
        return byName.containsKey(name) || byAlias.containsKey(name);
    }

    /** A command's arguments, options and help. */
    public CommandSpec describe(String name) {
        return commandLine(name, "").getCommandSpec();
    }

    public Invocation parse(String name, List<String> arguments) {
        return new Invocation(
                Syntax.parse(commandLine(name, arguments.isEmpty() ? "" : arguments.getFirst()), arguments));
    }

    private void add(Class<?> entry) {
        Command command = entry.getAnnotation(Command.class);
        byName.put(command.name(), entry);
        for (String alias : command.aliases()) {
            byAlias.put(alias, entry);
        }
    }

    private CommandLine commandLine(String name, String firstArgument) {
        Class<?> entry = byName.getOrDefault(name, byAlias.get(name));
        if (entry == null) {
            throw new BadInputException(Typos.unknown("command", name, byName.keySet()));
        }
        // "--" is a pass here, or two empty squares, and not the end of the options.
        return Syntax.configure(narrowed(entry, firstArgument)).setEndOfOptionsDelimiter("\n");
    }

    /** Reading a command's annotations can take longer than running it, so a group gets only the one that is named. */
    private static CommandLine narrowed(Class<?> entry, String subcommand) {
        for (Class<?> member : entry.getAnnotation(Command.class).subcommands()) {
            if (Syntax.nameOf(member).equals(subcommand)) {
                return new CommandLine(CommandSpec.create().name(Syntax.nameOf(entry))).addSubcommand(member);
            }
        }
        return new CommandLine(entry);
    }
}
