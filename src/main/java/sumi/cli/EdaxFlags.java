package sumi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import sumi.io.BadInputException;
import sumi.protocol.edax.EdaxSettings;

/** Lets a GUI or a script that was set up for Edax start Sumi in its place. */
final class EdaxFlags {
    static final String COMMAND = "edax";

    private static final Set<String> PROTOCOLS = Set.of("edax", "gtp", "nboard", "cassio");

    /** Edax's flags that plain {@code sumi} takes too, with its own meaning and its own replies. */
    private static final Set<String> SHARED = Set.of(("-gtp -nboard -cassio -solve -l -level --level -n -n-tasks -t -h"
                    + " -q -move-time --move-time -game-time --game-time --ponder -version --version")
            .split(" "));

    private EdaxFlags() {}

    /**
     * Turns a command line into one of Sumi's.
     *
     * @param launcher the name that Sumi was started by
     */
    static List<String> translate(List<String> arguments, String launcher, Predicate<String> isSubcommand) {
        if (!arguments.isEmpty() && arguments.getFirst().equals(COMMAND)) {
            return forEdaxCommand(arguments.subList(1, arguments.size()));
        }
        boolean looksLikeEdax = launcher.toLowerCase(Locale.ROOT).contains(COMMAND) || hasFlagOnlyOfEdax(arguments);
        return looksLikeEdax && !namesSubcommand(arguments, isSubcommand)
                ? forEdaxCommand(arguments)
                : forSumi(arguments);
    }

    private static boolean hasFlagOnlyOfEdax(List<String> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            String flag = arguments.get(i);
            String value = i + 1 < arguments.size() ? arguments.get(i + 1) : "";
            boolean hasValueOnlyOfEdax = flag.equals("--ponder")
                    ? value.equals("on") || value.equals("off")
                    : (flag.equals("-t") || flag.endsWith("-time")) && value.contains(":");
            if (isOfEdax(name(flag)) && (!SHARED.contains(flag) || hasValueOnlyOfEdax)) {
                return true;
            }
        }
        return false;
    }

    /** A word that is the value of a flag of Edax's is none. */
    private static boolean namesSubcommand(List<String> arguments, Predicate<String> isSubcommand) {
        for (int i = 0; i < arguments.size(); i++) {
            String word = arguments.get(i);
            if (takesValue(name(word)) && !word.equals("--ponder") && !word.equals("-h")) {
                i++;
            } else if (!word.startsWith("-") && isSubcommand.test(word)) {
                return true;
            }
        }
        return false;
    }

    /** Each flag of Edax's becomes {@code --edax=NAME VALUE}, which keeps their order. Sumi's own flags pass. */
    private static List<String> forEdaxCommand(List<String> arguments) {
        List<String> ours = new ArrayList<>(List.of(COMMAND));
        for (int i = 0; i < arguments.size(); i++) {
            String flag = arguments.get(i);
            String name = name(flag);
            boolean hasValue = i + 1 < arguments.size() && !arguments.get(i + 1).matches("--?[a-z].*");
            if (name.equals("help") || name.equals("?") || (name.equals("h") && !hasValue)) {
                ours.add("--help");
            } else if (!isOfEdax(name) || (flag.equals("--ponder") && !hasValue)) {
                ours.add(flag);
            } else if (takesValue(name) && !hasValue) {
                throw new BadInputException(flag + " needs a value");
            } else {
                ours.add("--edax=" + name + (takesValue(name) ? " " + arguments.get(++i) : ""));
            }
        }
        return ours;
    }

    private static List<String> forSumi(List<String> arguments) {
        List<String> ours = new ArrayList<>();
        for (String argument : arguments) {
            switch (argument) {
                case "-gtp", "-nboard", "-cassio", "-solve" -> ours.add(argument.substring(1));
                case "-level", "-move-time", "-game-time", "-version", "-help" -> ours.add("-" + argument);
                case "-n-tasks" -> ours.add("--threads");
                case "-q" -> ours.addFirst(argument);
                default -> ours.add(argument);
            }
        }
        return ours;
    }

    private static boolean isOfEdax(String name) {
        return takesValue(name)
                || EdaxSettings.isSwitch(name)
                || PROTOCOLS.contains(name)
                || name.equals("v")
                || name.equals("version");
    }

    private static boolean takesValue(String name) {
        return name.equals("solve") || EdaxSettings.takesValue(name);
    }

    /** A flag without its one or two dashes; empty for any other word. */
    private static String name(String flag) {
        return flag.startsWith("-") ? flag.substring(flag.startsWith("--") ? 2 : 1) : "";
    }
}
