package sumi.protocol;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;
import sumi.io.LogFile;
import sumi.render.Reply;
import sumi.render.Style;

/** Sends ASCII lines to a front end, whole and at once, from any thread. It logs both directions. */
public final class LineWriter {
    private final PrintWriter out;
    private final LogFile log;
    private final PrintWriter lines = new PrintWriter(new Outgoing()) {
        @Override
        public void println() {
            write('\n');
        }
    };

    public LineWriter(PrintWriter out, LogFile log) {
        this.out = out;
        this.log = log;
    }

    /** Sends a reply as the console draws it. */
    public void sendDrawing(Reply reply) {
        send(writer -> reply.draw(writer, Style.PLAIN));
    }

    /** Sends a refusal as the console words it. */
    public void sendError(String reason) {
        send("error: " + reason);
    }

    public void send(String line) {
        send(writer -> writer.println(line));
    }

    /** Sends the whole lines that {@code message} writes, which may be more than memory would hold. */
    public synchronized void send(Consumer<PrintWriter> message) {
        message.accept(lines);

        out.flush();
    }

    public synchronized void logReceived(String line) {
        log.writeLine("< " + line);
    }

    /** Puts a question mark for what is not printable ASCII, and copies each line to the log. */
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
                    log.write((atLineStart ? "> " : "") + new String(ascii, logged, i + 1 - logged));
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
