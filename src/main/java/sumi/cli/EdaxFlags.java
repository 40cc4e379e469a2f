package sumi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Stream;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import sumi.io.BadInputException;
import sumi.protocol.edax.EdaxSettings;

/** Takes Edax's flags off the command line of {@code sumi edax}, and leaves Sumi's own to picocli. */
final class EdaxFlags implements IParameterPreprocessor {
    /** Edax's flags for what Sumi has a subcommand for. */
    private static final Set<String> COMMANDS = Set.of("gtp", "nboard", "cassio", "solve");

    /** Throws if a word is a flag that only {@code sumi edax} takes. */
    static void refuse(Stream<String> words) {
        words.filter(word -> isOfEdax(name(word))).findFirst().ifPresent(flag -> {
            String own = COMMANDS.contains(name(flag)) ? "'sumi " + name(flag) + "', or " : "";
            throw new BadInputException(flag + " is a flag of Edax's: use " + own + "'sumi edax " + flag + "'");
        });
    }

    @Override
    @SuppressWarnings("JdkObsolete") // Picocli chose the Stack, whose top is the first word.
    public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
        List<String> left = new ArrayList<>();
        while (!words.isEmpty()) {
            String flag = words.pop();
            String name = name(flag);
            boolean hasValue = !words.isEmpty() && !words.peek().matches("--?[a-z].*");
            if (name.equals("help") || name.equals("?") || (name.equals("h") && !hasValue)) {
                left.add("--help");
            } else if (!isOfEdax(name) || (flag.equals("--ponder") && !hasValue)) {
                left.add(flag);
            } else if (takesValue(name) && !hasValue) {
                throw new BadInputException(flag + " needs a value");
            } else {
                ((EdaxCommand) command.userObject())
                        .edaxFlags.add(Map.entry(name, takesValue(name) ? words.pop() : ""));
            }
        }
        words.addAll(left.reversed());
        return false;
    }

    private static boolean isOfEdax(String name) {
        return takesValue(name)
                || EdaxSettings.isSwitch(name)
                || COMMANDS.contains(name)
                || name.matches("edax|v|version");
    }

    private static boolean takesValue(String name) {
        return name.equals("solve") || EdaxSettings.takesValue(name);
    }

    /** A flag without its one or two dashes; empty for any other word. */
    private static String name(String flag) {
        return flag.startsWith("-") ? flag.substring(flag.startsWith("--") ? 2 : 1) : "";
    }
}
