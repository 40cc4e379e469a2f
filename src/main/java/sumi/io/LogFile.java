package sumi.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Optional;

/** The file of {@code --log}, which is only appended to. Any thread may write. */
public final class LogFile implements AutoCloseable {

    private final PrintWriter out;

    private LogFile(PrintWriter out) {
        this.out = out;
    }

    /** With no file, a log that keeps nothing. */
    public static LogFile open(Optional<Path> file) {
        return file.map(LogFile::open).orElseGet(() -> new LogFile(new PrintWriter(Writer.nullWriter())));
    }

    private static LogFile open(Path path) {
        try {
            // Unlike a channel, this stream stays open when a thread that writes to it is interrupted.
            return new LogFile(new PrintWriter(new FileOutputStream(path.toFile(), true), false, UTF_8));
        } catch (FileNotFoundException e) {
            throw new BadInputException("cannot write the log " + e.getMessage(), e);
        }
    }

    public void writeLine(String line) {
        write(line + "\n");
    }

    /** Text reaches the file when its line ends. */
    public void write(String text) {
        out.write(text);
        if (text.endsWith("\n")) {
            out.flush();
        }
    }

    @Override
    public void close() {
        out.close();
    }
}
