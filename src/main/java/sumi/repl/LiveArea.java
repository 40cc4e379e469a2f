package sumi.repl;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import sumi.render.Numbers;
import sumi.render.Style;
import sumi.render.TerminalText;

/** Lines that are redrawn in place while a command runs. A timer draws them, so a quick command shows none. */
final class LiveArea implements AutoCloseable {
    private static final long REDRAW_MILLIS = 100;
    private static final int USUAL_ROWS = 24;

    private final Terminal terminal;
    private final Style style;
    private final Display display;
    private final Timer timer = new Timer("redraw", true);
    private final long start = System.nanoTime();
    private List<String> lines = List.of();
    private boolean drawn;
    private boolean closed;

    private LiveArea(Terminal terminal, Style style) {
        this.terminal = terminal;
        this.style = style;
        this.display = new Display(terminal, false);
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
        if (drawn) {
            display.update(new ArrayList<>(), 0);
            drawn = false;
        }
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
        int rows = size.getRows() > 1 ? size.getRows() : USUAL_ROWS;
        int columns = size.getColumns() > 1 ? size.getColumns() : style.width();
        double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1e3;
        String footer = style.faint(Numbers.decimal(seconds, 1) + " s, Ctrl-C stops");
        List<AttributedString> frame = Stream.concat(lines.stream().limit(rows - 2), Stream.of(footer))
                .map(line -> AttributedString.fromAnsi(TerminalText.printable(line, style))
                        .columnSubSequence(0, columns - 1))
                .collect(Collectors.toCollection(ArrayList::new));
        display.resize(Size.of(columns, rows));
        display.update(frame, -1);
        drawn = true;
    }
}
