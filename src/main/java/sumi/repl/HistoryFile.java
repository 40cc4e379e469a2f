package sumi.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import sumi.io.UserFolders;

/** Where typed commands are kept between runs. */
final class HistoryFile {
    private HistoryFile() {}

    /** Empty where nothing can be written, and the history then lasts for this run only. */
    static Optional<Path> find() {

        try {
            Path file = Files.createDirectories(UserFolders.current().state()).resolve("history");
            return Optional.of(file).filter(_ -> Files.isWritable(Files.exists(file) ? file : file.getParent()));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
