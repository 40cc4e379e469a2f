package sumi.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import sumi.protocol.GameFiles;

/** Where typed commands are kept between runs. */
final class HistoryFile {
    private HistoryFile() {}

    /** Empty where nothing can be written, and the history then lasts for this run only. */
    static Optional<Path> find() {
        String stateHome = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        Path state = stateHome.isEmpty() ? GameFiles.home().resolve(".local", "state") : Path.of(stateHome);
        try {
            Path file = Files.createDirectories(state.resolve("sumi")).resolve("history");
            return Optional.of(file).filter(_ -> Files.isWritable(Files.exists(file) ? file : file.getParent()));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
