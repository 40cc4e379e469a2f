package sumi.command.core;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** The help on one command or, when there are several, a line on each. */
public record Help(List<CommandSpec> commands) implements Reply {
    private static final int SUMMARY_COLUMN = 26;

    /** picocli lays out nothing narrower. */
    private static final int LEAST_USAGE_WIDTH = 55;

    public static Help on(CommandSpec command) {
        return new Help(List.of(command));
    }

    public static Help overview(List<CommandSpec> table) {
        List<CommandSpec> commands = new ArrayList<>();
        for (CommandSpec command : table) {
            if (command.userObject() instanceof TableCommand) {
                commands.add(command);
            }
            command.subcommands().values().forEach(sub -> commands.add(sub.getCommandSpec()));
        }
        return new Help(commands);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.putObjects(
                "commands",
                commands,
                (command, entry) -> entry.put("name", command.qualifiedName())
                        .put("help", command.commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (commands.size() == 1) {
            CommandLine command = commands.getFirst().commandLine();
            command.setUsageHelpWidth(Math.max(LEAST_USAGE_WIDTH, style.width()));
            command.getUsageMessage(style.color() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF)
                    .lines()
                    .forEach(out::println);
            return;
        }
        boolean narrow = style.width() < 2 * SUMMARY_COLUMN + 8;
        for (CommandSpec command : commands) {
            drawSummary(out, style, command, narrow ? 4 : SUMMARY_COLUMN);
        }
        Style.wrap("Type a move to play it, or paste a game or a board. 'help COMMAND' says more.", style.width())
                .forEach(line -> out.println(style.faint(line)));
    }

    private static void drawSummary(PrintWriter out, Style style, CommandSpec command, int indent) {
        String arguments = arguments(command);
        int used = command.qualifiedName().length() + arguments.length();
        out.print(style.bold(command.qualifiedName()) + arguments);
        if (used >= indent) {
            out.println();
            used = 0;
        }
        for (String line : Style.wrap(command.usageMessage().description()[0], style.width() - indent)) {
            out.println(" ".repeat(indent - used) + line);
            used = 0;
        }
    }

    private static String arguments(CommandSpec command) {
        StringBuilder text = new StringBuilder();
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            String label = parameter.paramLabel();
            text.append(' ').append(parameter.arity().min() == 0 ? "[" + label + "]" : label);
        }
        return text.toString();
    }
}
