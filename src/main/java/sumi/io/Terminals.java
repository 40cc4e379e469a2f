package sumi.io;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether a person is watching a stream, without the cost of loading a terminal library. */
public final class Terminals {
    private Terminals() {}

    public static boolean isStdout() {
        return isTerminal(1);
    }

    public static boolean isStderr() {
        return isTerminal(2);
    }

    @SuppressWarnings("SystemConsoleNull") // Java 25 went back to null where there is no terminal.
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException e) {
            // Outside Linux, Java can only say whether stdin and stdout are both a terminal.
            Console console = System.console();
            return console != null && console.isTerminal();
        }
    }
}
