package sumi.protocol;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;
import sumi.io.LogFile;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.TerminalText;

/** Sends lines to a front end, whole and at once, from any thread. It logs both directions. */
public final class LineWriter {
    private final PrintWriter out;
    private final LogFile log;
    private final boolean unicode;
    private final PrintWriter lines = new PrintWriter(new Outgoing()) {
        @Override
        public void println() {
            write('\n');
        }
    };

    /** For a protocol, whose lines are ASCII. */
    public LineWriter(PrintWriter out, LogFile log) {
        this(out, log, false);
    }

    private LineWriter(PrintWriter out, LogFile log, boolean unicode) {
        this.out = out;
        this.log = log;
        this.unicode = unicode;
    }

    /** The same for a console, whose lines people read. */
    public LineWriter withUnicode() {
        return new LineWriter(out, log, true);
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
    public void send(Consumer<PrintWriter> message) {
        // The log's lock, which also keeps a received line out of the middle of a sent one.
        synchronized (log) {
            message.accept(lines);
            out.flush();
        }
    }

    public void logReceived(String line) {
        log.writeLine("< " + line);
    }

    /** Puts a question mark for what cannot be printed, and copies each line to the log. */
    private final class Outgoing extends Writer {
        private boolean atLineStart = true;

        @Override
        public void write(char[] text, int offset, int length) {
            char[] sent =
                    TerminalText.printable(new String(text, offset, length)).toCharArray();
            int logged = 0;
            for (int i = 0; i < sent.length; i++) {
                if (!unicode && (sent[i] > '~' || sent[i] == '\t')) {
                    sent[i] = '?';
                }
                if (sent[i] == '\n' || i == sent.length - 1) {
                    log.write((atLineStart ? "> " : "") + new String(sent, logged, i + 1 - logged));
                    logged = i + 1;
                    atLineStart = sent[i] == '\n';
                }
            }
            out.write(sent);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
