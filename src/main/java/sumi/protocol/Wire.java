package sumi.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import sumi.io.BadInputException;

/** The way to a front end: ASCII lines, sent whole and at once from any thread, and the log of both directions. */
public final class Wire implements AutoCloseable {
    private final PrintWriter out;
    private final PrintWriter log;
    private final PrintWriter lines = new PrintWriter(new Outgoing()) {
        @Override
        public void println() {
            write('\n');
        }
    };

    private Wire(PrintWriter out, PrintWriter log) {
        this.out = out;
        this.log = log;
    }

    public static Wire to(PrintWriter out) {
        return new Wire(out, new PrintWriter(Writer.nullWriter()));
    }

    public static Wire to(PrintWriter out, Path logFile) {
        try {
            return new Wire(out, new PrintWriter(new FileOutputStream(logFile.toFile(), true), false, UTF_8));
        } catch (FileNotFoundException e) {
            throw new BadInputException("cannot write the log " + e.getMessage(), e);
        }
    }

    /** Sends a reply as the console draws it. */
    public void sendDrawing(Reply reply) {
        send(writer -> reply.draw(writer, Style.PLAIN));
    }

    /** Sends a refusal as the console words it. */
    public void sendError(String reason) {
        send("error: " + reason);
    }

    void send(String line) {
        send(writer -> writer.println(line));
    }

    /** Sends the whole lines that {@code message} writes, which may be more than memory would hold. */
    synchronized void send(Consumer<PrintWriter> message) {
        message.accept(lines);
        log.flush();
        out.flush();
    }

    public synchronized void logReceived(String line) {
        log.write("< " + line + "\n");
        log.flush();
    }

    @Override
    public synchronized void close() {
        log.close();
    }

    private final class Outgoing extends Writer {
        private boolean atLineStart = true;

        @Override
        public void write(char[] text, int offset, int length) {
            char[] ascii = new char[length];
            int logged = 0;
            for (int i = 0; i < length; i++) {
                char c = text[offset + i];
                ascii[i] = c == '\n' || (c >= ' ' && c <= '~') ? c : '?';
                if (c == '\n' || i == length - 1) {
                    log.write(atLineStart ? "> " : "");
                    log.write(ascii, logged, i + 1 - logged);
                    logged = i + 1;
                    atLineStart = c == '\n';
                }
            }
            out.write(ascii);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
