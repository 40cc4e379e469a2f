package sumi.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sumi.engine.Version;

/**
 * All the commands as one page of roff. Picocli's own generator writes a page a command, in an AsciiDoc that would take
 * a Ruby in the build.
 */
final class ManPage {
    private final StringBuilder page = new StringBuilder();
    private final CommandSpec root;

    private ManPage(CommandSpec root) {
        this.root = root;
    }

    static String of(CommandLine root) {
        return new ManPage(root.getCommandSpec()).write();
    }

    private String write() {
        page.append(".TH SUMI 1 \"\" \"" + Version.NAME + " " + Version.NUMBER + "\"\n.nh\n.ad l\n");
        heading(".SH", "NAME");
        text("sumi - an Othello engine");
        heading(".SH", "SYNOPSIS");
        text(synopsis(root));
        heading(".SH", "DESCRIPTION");
        prose(root);
        heading(".SH", "OPTIONS");
        root.options().forEach(this::argument);
        heading(".SH", "COMMANDS");
        commandsUnder(root);
        heading(".SH", "ENVIRONMENT");
        item("SUMI_JAVA_OPTS", "More options for the JVM.");
        heading(".SH", "EXIT STATUS");
        item("0", "Success.");
        item("1", "A check failed.");
        item("2", "Bad usage or bad input.");
        return page.toString();
    }

    private void commandsUnder(CommandSpec parent) {
        parent.subcommands().values().stream()
                .distinct()
                .map(CommandLine::getCommandSpec)
                .filter(command -> !command.usageMessage().hidden())
                .forEach(this::command);
    }

    private void command(CommandSpec command) {
        heading(".SS", synopsis(command));
        prose(command);
        command.positionalParameters().forEach(this::argument);
        List<OptionSpec> shared = command.options().stream()
                .filter(option -> !option.hidden() && !option.usageHelp() && isAsAtRoot(option))
                .toList();
        command.options().stream().filter(option -> !isAsAtRoot(option)).forEach(this::argument);
        if (!shared.isEmpty()) {
            List<String> names = shared.stream().map(OptionSpec::longestName).toList();
            paragraph("As under OPTIONS: " + String.join(", ", names) + ".");
        }
        commandsUnder(command);
    }

    private boolean isAsAtRoot(OptionSpec option) {
        OptionSpec above = root.findOption(option.longestName());
        return above != null && List.of(above.description()).equals(List.of(option.description()));
    }

    private static String synopsis(CommandSpec command) {
        return new Help(command, Help.defaultColorScheme(Help.Ansi.OFF))
                .abbreviatedSynopsis()
                .strip();
    }

    private void prose(CommandSpec command) {
        paragraph(String.join(" ", command.usageMessage().description()).formatted());
        paragraph(String.join(" ", command.usageMessage().footer()).formatted());
    }

    private void argument(ArgSpec argument) {
        if (argument.hidden()) {
            return;
        }
        String term = argument instanceof OptionSpec option
                ? String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                : argument.paramLabel();
        item(term, String.join(" ", argument.description()).formatted());
    }

    private void heading(String macro, String title) {
        page.append(macro).append('\n');
        text(title);
    }

    private void paragraph(String words) {
        if (!words.isBlank()) {
            page.append(".PP\n");
            text(words);
        }
    }

    private void item(String term, String meaning) {
        page.append(".TP\n.B\n");
        text(term);
        text(meaning);
    }

    /** The leading {@code \&} keeps a dot or a quote from being taken for a macro. */
    private void text(String words) {
        String line = words.strip().replaceAll("\\s+", " ");
        page.append("\\&").append(line.replace("\\", "\\e").replace("-", "\\-")).append('\n');
    }
}
