package sumi.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The file of {@code --log}, which is only appended to. Any thread may write. */
public final class LogFile implements AutoCloseable {
    /** How a binary file starts, or one of games, drills or match results. Lines of a log would damage it. */
    private static final Pattern DATA =
            Pattern.compile("(?s).*\\x00|[\\s\\d\\xEF\\xBB\\xBF]*+(?:\\(\\s*;|\\[\\w+ \"|(?i:[a-h][1-8]){3}|[-XO]{64}"
                    + "|sumi-drills|\\{\"format\":\"sumi-)");

    private final String name;
    private Writer out;

    private LogFile(String name, Writer out) {
        this.name = name;
        this.out = out;
    }

    /** With no file, a log that keeps nothing. */
    public static LogFile open(Optional<Path> file) {
        return file.map(LogFile::open).orElseGet(() -> new LogFile("", Writer.nullWriter()));
    }

    private static LogFile open(Path path) {
        if (Files.isReadable(path) && DATA.matcher(Overwrite.startOf(path)).lookingAt()) {
            throw new BadInputException(path + " is not a log, and adding to it would damage it; choose another name");
        }
        try {
            // Unlike a channel, this stream stays open when a thread that writes to it is interrupted.
            return new LogFile(
                    path.toString(), new OutputStreamWriter(new FileOutputStream(path.toFile(), true), UTF_8));
        } catch (FileNotFoundException e) {
            throw new BadInputException("cannot write the log " + e.getMessage(), e);
        }
    }

    public void writeLine(String line) {
        write(line + "\n");
    }

    /** Text reaches the file when its line ends. */
    public synchronized void write(String text) {
        try {
            out.write(text);
            if (text.endsWith("\n")) {
                out.flush();
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    @Override
    public synchronized void close() {
        try (Writer _ = out) {
            out = Writer.nullWriter();
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** A full disk must not cost a game, so the run goes on after one warning. */
    private void giveUp(IOException cause) {
        out = Writer.nullWriter();
        System.err.println(
                "sumi: " + FileErrors.writing("the log " + name, cause).getMessage() + "; it ends here");
    }
}
