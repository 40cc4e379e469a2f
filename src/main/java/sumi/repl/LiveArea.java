package sumi.repl;

import sumi.render.Style;
import sumi.render.Numbers;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Lines that are redrawn in place while a command runs. A timer draws them, so a quick command shows none. */
final class LiveArea implements AutoCloseable {
    private static final long REDRAW_MILLIS = 100;

    private final Terminal terminal;
    private final Style style;
    private final Timer timer = new Timer("redraw", true);
    private final long start = System.nanoTime();
    private List<String> lines = List.of();
    private int drawn;
    private boolean closed;

    private LiveArea(Terminal terminal, Style style) {
        this.terminal = terminal;
        this.style = style;
    }

    static LiveArea open(Terminal terminal, Style style) {
        LiveArea area = new LiveArea(terminal, style);
        if (!terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
            TimerTask redraw = new TimerTask() {
                @Override
                public void run() {
                    area.draw();
                }
            };
            area.timer.schedule(redraw, 2 * REDRAW_MILLIS, REDRAW_MILLIS);
        }
        return area;
    }

    synchronized void update(List<String> newLines) {
        lines = newLines;
    }

    /** Runs {@code printing} where the lines stood, and forgets them. */
    synchronized void replaceWith(Runnable printing) {
        if (drawn > 0) {
            terminal.writer().print(backToTop() + "\033[J");
        }
        drawn = 0;
        lines = List.of();
        printing.run();
        terminal.flush();
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        replaceWith(() -> {});
    }

    /** The cursor can go back neither over a wrapped line nor past the top, so the picture is cut to the window. */
    private synchronized void draw() {
        if (closed) {
            return;
        }
        Size size = terminal.getSize();
        int rows = size.getRows() > 1 ? size.getRows() : 24;
        int columns = size.getColumns() > 1 ? size.getColumns() : style.width();
        List<String> frame = new ArrayList<>(lines.subList(0, Math.min(lines.size(), rows - 2)));
        double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1e3;
        frame.add(style.faint(Numbers.decimal(seconds, 1) + " s, Ctrl-C stops"));
        PrintWriter out = terminal.writer();
        out.print(backToTop());
        frame.forEach(line -> out.print(cut(line, columns - 1) + "\033[K\n"));
        out.print("\033[J");
        out.flush();
        drawn = frame.size();
    }

    private static String cut(String line, int columns) {
        AttributedString text = AttributedString.fromAnsi(line);
        return text.columnLength() <= columns
                ? line
                : text.columnSubSequence(0, columns).toAnsi();
    }

    private String backToTop() {
        return drawn == 0 ? "" : "\r\033[" + drawn + "A";
    }
}
