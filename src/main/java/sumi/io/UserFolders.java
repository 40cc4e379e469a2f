package sumi.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where the user's own files are, by the system's conventions. The library {@code dev.dirs} would lose users' files: it
 * heeds {@code XDG_DATA_HOME} neither on macOS nor on Windows, and has no state folder.
 */
public record UserFolders(String system, Map<String, String> environment, Path home) {
    private static final String OURS = "sumi";

    public static UserFolders current() {
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        return new UserFolders(System.getProperty("os.name"), System.getenv(), home);
    }

    /** A file's name as typed where no shell has seen it: a leading {@code ~/} is the home folder. */
    public static Path typedPath(String name) {
        if (name.isEmpty() || name.equals("-")) {
            throw new BadInputException("a file's name is needed here, not '" + name + "'");
        }
        try {
            return name.startsWith("~/") ? current().home.resolve(name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + name + "' is not a file name: " + e.getReason(), e);
        }
    }

    /** Sumi's folder for what the user would miss, such as learned games. */
    public Path data() {
        return variable("XDG_DATA_HOME").orElseGet(this::systemData).resolve(OURS);
    }

    /** Sumi's folder for what is merely handy to keep, such as typed commands. */
    public Path state() {
        return variable("XDG_STATE_HOME")
                .orElse(home.resolve(".local", "state"))
                .resolve(OURS);
    }

    /** Sumi's folder for what it can make again, such as converted books. */
    public Path cache() {
        return variable("XDG_CACHE_HOME").orElse(home.resolve(".cache")).resolve(OURS);
    }

    private Path systemData() {
        if (system.startsWith("Windows")) {
            return variable("APPDATA").orElse(home.resolve("AppData", "Roaming"));
        }
        return system.startsWith("Mac")
                ? home.resolve("Library", "Application Support")
                : home.resolve(".local", "share");
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
