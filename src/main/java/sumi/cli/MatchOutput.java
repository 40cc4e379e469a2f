package sumi.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sumi.io.FileErrors;
import sumi.io.Progress;
import sumi.lab.match.MatchListener;
import sumi.protocol.Reply;

/** Shows a match as it runs: each game on stdout, the score on stderr, and the engines' talk in a log. */
final class MatchOutput implements MatchListener, AutoCloseable {
    private final OutputFlags output;
    private final @Nullable PrintWriter log;
    private final Progress progress;

    MatchOutput(OutputFlags output, @Nullable Path logFile) {
        this.output = output;
        this.log = logFile == null ? null : append(logFile);
        this.progress = Progress.onStderr();
    }

    @Override
    public void warn(String message) {
        progress.above(() -> output.streams().complain(message));
    }

    @Override
    public void gameEnded(Reply game) {
        progress.above(() -> output.print(game));
    }

    @Override
    public void progress(String score) {
        progress.update(score);
    }

    @Override
    public void traffic(String line) {
        if (log != null) {
            log.println(line);
        }
    }

    @Override
    public void close() {
        progress.close();
        if (log != null) {
            log.close();
        }
    }

    private static PrintWriter append(Path path) {
        try {
            return new PrintWriter(Files.newBufferedWriter(path, CREATE, APPEND), true);
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }
}
