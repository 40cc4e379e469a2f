package sumi.cli;

import java.util.ArrayList;
import java.util.List;

/** Lets a GUI or a script that was set up for Edax start Sumi in its place. */
final class EdaxFlags {
    private EdaxFlags() {}

    static List<String> translate(List<String> arguments) {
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
}
