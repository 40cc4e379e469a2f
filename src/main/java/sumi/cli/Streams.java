package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.BooleanSupplier;
import sumi.io.OutputClosedException;
import sumi.io.Terminals;
import sumi.protocol.LineWriter;
import sumi.protocol.server.Server;
import sumi.render.Style;
import sumi.render.TerminalText;
import sumi.session.Session;

/**
 * The standard streams, and what lies behind them.
 *
 * @param out buffered until flushed; throws {@link OutputClosedException} when it cannot write
 * @param err takes no control characters, and on a terminal neither does {@code out}
 * @param style for drawings on {@code out}
 * @param interactive whether both stdin and stdout are a terminal
 * @param awaitHangUp blocks until nobody reads {@code out} any more; false if that cannot be told
 */
record Streams(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Style style,
        boolean interactive,
        BooleanSupplier awaitHangUp) {

    /** Streams with no terminal behind them. */
    static Streams piped(InputStream in, OutputStream out, OutputStream err) {
        PrintWriter messages = TerminalText.writer(writer(err), Style.PLAIN);
        return new Streams(in, writer(new Strict(out)), messages, Style.PLAIN, false, () -> false);
    }

    static Streams system() {
        Streams piped = piped(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        if (!Terminals.isStdout()) {
            return new Streams(piped.in, piped.out, piped.err, Style.PLAIN, false, HangUp::await);
        }
        Style style = terminalStyle();
        return new Streams(
                piped.in, TerminalText.writer(piped.out, style), piped.err, style, hasConsole(), HangUp::await);
    }

    Server server(Session session, LineWriter writer) {
        return new Server(session, in, writer, awaitHangUp);
    }

    /** One line on stderr. */
    void complain(String message) {
        err.println("sumi: " + message.replace('\n', ' '));
    }

    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
    private static boolean hasConsole() {
        Console console = System.console();
        return console != null && console.isTerminal();
    }

    /** The launcher measures the width, which Java cannot without a terminal library. */
    private static Style terminalStyle() {
        return Style.ofTerminal(
                System.getenv().getOrDefault("TERM", "dumb"),
                System.out.charset().equals(UTF_8),
                Integer.getInteger("sumi.columns", 0));
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(stream, false, UTF_8) {
            @Override
            public void println() {
                write('\n');
            }
        };
    }

    /** Gets write errors past {@link PrintWriter}, which would swallow them and let a search run on for nobody. */
    private static final class Strict extends OutputStream {
        private final OutputStream target;

        Strict(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                target.write(bytes, offset, length);
            } catch (IOException e) {
                throw new OutputClosedException(e);
            }
        }
    }
}
