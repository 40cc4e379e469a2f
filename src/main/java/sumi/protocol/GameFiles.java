package sumi.protocol;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Files that are named in a command, where no shell has been at the name. */
public final class GameFiles {
    private GameFiles() {}

    /** Reads a leading {@code ~} as the home folder. */
    public static Path path(String name) {
        if (name.isEmpty() || name.equals("-")) {
            throw new BadInputException("a file's name is needed here, not '" + name + "'");
        }
        try {
            return name.startsWith("~/") ? home().resolve(name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + name + "' is not a file name: " + e.getReason(), e);
        }
    }

    public static Path home() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }

    static Game load(String name, int number) {
        return GameReader.read(Input.open(path(name)), number);
    }
}
