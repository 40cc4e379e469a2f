package sumi.gui;

import java.nio.file.Path;
import java.util.Locale;
import sumi.io.BadInputException;
import sumi.protocol.client.EngineCommand;
import sumi.protocol.client.EngineCommand.Protocol;

/** An NBoard engine, and what the window calls it. */
public record HostedEngine(String name, EngineCommand command) {
    public static HostedEngine of(String name, String shellLine) {
        return new HostedEngine(name, new EngineCommand(Protocol.NBOARD, shellLine, Path.of("")));
    }

    /** Reads a user's command, which may start with {@code nboard:} as in a match. */
    public static HostedEngine parse(String text) {
        if (text.strip().toLowerCase(Locale.ROOT).startsWith("gtp:")) {
            throw new BadInputException("the window hosts NBoard engines only, because GTP gives no scores");
        }
        return of("Engine", EngineCommand.parse(text, Path.of("")).line());
    }
}
