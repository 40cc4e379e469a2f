package sumi.render;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import sumi.io.Terminals;

/**
 * One line on stderr that says what is going on and for how long. It is drawn only on a terminal, and by a timer, so
 * any thread may update it as often as it likes.
 */
public final class Progress implements AutoCloseable {
    private static final long REDRAW_MILLIS = 250;
    private static final int WIDTH = 79;

    private final PrintStream out = System.err;
    private final long startNanos = System.nanoTime();
    private final @Nullable Timer timer;
    private volatile String text = "";
    private volatile int drawnLength;

    private Progress(@Nullable Timer timer) {
        this.timer = timer;
    }

    public static Progress onStderr() {
        if (!Terminals.isStderr()) {
            return new Progress(null);
        }
        Timer timer = new Timer("progress", true);
        Progress progress = new Progress(timer);
        TimerTask redraw = new TimerTask() {
            @Override
            public void run() {
                progress.draw();
            }
        };
        timer.schedule(redraw, REDRAW_MILLIS, REDRAW_MILLIS);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> progress.endLine(timer)));
        return progress;
    }

    public void update(String text) {
        this.text = text;
    }

    /** Runs {@code printing} with the line out of its way. */
    public synchronized void above(Runnable printing) {
        erase();
        printing.run();
    }

    @Override
    public synchronized void close() {
        text = "";
        erase();
        if (timer != null) {
            timer.cancel();
        }
    }

    private synchronized void draw() {
        if (text.isEmpty()) {
            return;
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        String line = String.format(Locale.ROOT, "[%d:%02d] %s", elapsed.toMinutes(), elapsed.toSecondsPart(), text);
        line = TerminalText.printable(line.substring(0, Math.min(WIDTH, line.length())))
                .replaceAll("\\s", " ");
        out.print("\r" + line + " ".repeat(Math.max(0, drawnLength - line.length())));
        out.flush();
        drawnLength = line.length();
    }

    /** After Ctrl-C, for the shell's prompt. It takes no lock, which a printing stuck on a full pipe would hold. */
    private void endLine(Timer redrawing) {
        redrawing.cancel();
        if (drawnLength > 0) {
            out.println();
        }
    }

    private void erase() {
        if (drawnLength > 0) {
            out.print("\r" + " ".repeat(drawnLength) + "\r");
            out.flush();
            drawnLength = 0;
        }
    }
}
