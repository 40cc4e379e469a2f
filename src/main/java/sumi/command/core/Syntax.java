package sumi.command.core;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import sumi.io.BadInputException;
import sumi.io.Shard;
import sumi.io.UserFolders;

/** How arguments are read, alike on the command line and in a front end. */
public final class Syntax {
    /** Has a letter that no board has, so that {@code --xo----} is not taken for an option. */
    private static final Pattern OPTION = Pattern.compile("--?(?=[a-z])(?=.*[ac-np-vyz])[a-z-]+(=.*)?");

    private Syntax() {}

    public static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    /** Applies the common rules to a command and to the subcommands it has by now. */
    public static CommandLine configure(CommandLine command) {
        command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Duration.class, Syntax::duration)
                .registerConverter(Shard.class, Shard::parse)
                .registerConverter(Path.class, UserFolders::typedPath);
        addCommonOptions(command.getCommandSpec());
        return command;
    }

    /** Parses the arguments and returns the innermost command that they name. */
    public static ParseResult parse(CommandLine command, List<String> arguments) {
        ParseResult result = parseOrExplain(command, arguments);
        while (result.hasSubcommand()) {
            result = result.subcommand();
        }
        refuseUnknownOptions(result);
        inheritOptions(result);
        return result;
    }

    /** The refusal for a command that only groups others. */
    public static BadInputException missingSubcommand(CommandSpec group) {
        return new BadInputException(group.name() + " needs one of: "
                + String.join(", ", group.subcommands().keySet()));
    }

    private static ParseResult parseOrExplain(CommandLine command, List<String> arguments) {
        try {
            return command.parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            refuseUnknownOptions(e.getCommandLine().getParseResult());
            throw e.getCause() instanceof BadInputException cause ? cause : new BadInputException(explain(e), e);
        }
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

    /** One line that says what is wrong with the arguments. */
    private static String explain(ParameterException fault) {
        if (fault instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return explainUnmatched(unmatched);
        }
        if (fault.getArgSpec() != null && fault.getArgSpec().isPositional() && resemblesOption(fault.getValue())) {
            return unknownOption(fault.getValue(), fault.getCommandLine().getCommandSpec());
        }
        if (fault.getArgSpec() instanceof OptionSpec option && option.type().isEnum() && fault.getValue() != null) {
            String choices = String.join(", ", option.completionCandidates()).toLowerCase(Locale.ROOT);
            return option.longestName() + " is one of " + choices + "; not '" + fault.getValue() + "'";
        }
        String message = String.valueOf(fault.getMessage())
                .replaceFirst("positional parameter at index [0-9.*+]+ \\((\\S+)\\)", "$1")
                .replaceFirst("('-?\\d+') is not (an int|a long)", "$1 is out of range")
                .replaceFirst("is not (an int|a long)", "is not a whole number");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }

    private static String explainUnmatched(UnmatchedArgumentException fault) {
        CommandSpec command = fault.getCommandLine().getCommandSpec();
        String word = fault.getUnmatched().getFirst();
        if (word.startsWith("-")) {
            return unknownOption(word, command);
        }
        return command.subcommands().isEmpty()
                ? "unexpected argument '" + word + "'"
                : Typos.unknown("command", word, command.subcommands().keySet());
    }

    private static void refuseUnknownOptions(ParseResult result) {
        for (var positional : result.matchedPositionals()) {
            for (String word : positional.originalStringValues()) {
                if (resemblesOption(word)) {
                    throw new BadInputException(unknownOption(word, result.commandSpec()));
                }
            }
        }
    }

    private static boolean resemblesOption(@Nullable String word) {
        return word != null && word.length() < 64 && OPTION.matcher(word).matches();
    }

    private static String unknownOption(String word, CommandSpec command) {
        return Typos.unknown("option", word, command.optionsMap().keySet());
    }

    private static void addCommonOptions(CommandSpec command) {
        // A board or a grid may start with a minus sign.
        command.parser().unmatchedOptionsArePositionalParams(command.userObject() instanceof TableCommand);
        if (command.userObject() instanceof TableCommand entry && entry.takesJson()) {
            command.addOption(OptionSpec.builder("--json")
                    .description("Print one JSON object a line.")
                    .build());
        }
        if (command.findOption("--help") == null) {
            command.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        command.usageMessage().abbreviateSynopsis(true).sortOptions(false);
        command.subcommands().values().stream().distinct().forEach(sub -> addCommonOptions(sub.getCommandSpec()));
    }

    private static Duration duration(String text) {
        try {
            return Words.positiveSeconds(text);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
