package sumi.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import sumi.io.BadInputException;

/**
 * How to start an engine.
 *
 * @param line a command for the system's shell
 * @param directory where it runs; the empty path for here
 */
public record EngineCommand(EngineProtocol protocol, String line, Path directory) {
    public enum EngineProtocol {
        GTP,
        NBOARD;

        private String prefix() {
            return name().toLowerCase(Locale.ROOT) + ":";
        }
    }

    public EngineCommand {
        if (line.isBlank()) {
            throw new BadInputException("an engine's command is empty");
        }
        if (!Files.isDirectory(directory)) {
            throw new BadInputException("cannot start '" + line + "': " + directory + " is not a directory");
        }
    }

    /** Reads {@code nboard:COMMAND} or {@code gtp:COMMAND}. A bare command means GTP. */
    public static EngineCommand parse(String text, Path directory) {
        String command = text.strip();
        for (EngineProtocol protocol : EngineProtocol.values()) {
            String prefix = protocol.prefix();
            if (command.regionMatches(true, 0, prefix, 0, prefix.length())) {
                return new EngineCommand(
                        protocol, command.substring(prefix.length()).strip(), directory);
            }
        }
        return new EngineCommand(EngineProtocol.GTP, command, directory);
    }

    @Override
    public String toString() {
        return protocol.prefix() + line;
    }
}
