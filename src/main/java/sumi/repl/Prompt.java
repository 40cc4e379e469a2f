package sumi.repl;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import org.jline.reader.LineReader;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import sumi.board.Position;
import sumi.render.Style;
import sumi.session.Clocks;
import sumi.session.Session;

/** Waits for one line. It names the side to move and, while that side's clock runs, counts it down. */
final class Prompt {
    private static final long TICK_MILLIS = 200;
    private static final Duration NEARLY_OUT = Duration.ofSeconds(20);

    private final String who;
    private final Style style;
    private final Optional<Duration> leftAtFirst;
    private final long since = System.nanoTime();

    /** It copies what it needs, since the ticks come on another thread. */
    Prompt(Session session, Style style) {
        Position position = session.position();
        this.style = style;
        who = position.isOver() ? "sumi" : position.toMove().name().toLowerCase(Locale.ROOT);
        leftAtFirst = session.clocks()
                .left(session.cursor(), position.toMove())
                .filter(_ -> session.clocks().isRunningIn(position));
    }

    String read(LineReader reader) {
        if (leftAtFirst.isEmpty() || reader.getTerminal().getType().startsWith(Terminal.TYPE_DUMB)) {
            return reader.readLine(text());
        }
        Timer timer = new Timer("clock", true);
        try {
            timer.schedule(new Tick((LineReaderImpl) reader), TICK_MILLIS, TICK_MILLIS);
            return reader.readLine(text());
        } finally {
            timer.cancel();
        }
    }

    private String text() {
        if (leftAtFirst.isEmpty()) {
            return style.bold(who + ">") + " ";
        }
        Duration left = leftAtFirst.get().minusNanos(System.nanoTime() - since);
        String text = who + " " + Clocks.text(left) + ">";
        return (left.compareTo(NEARLY_OUT) < 0 ? style.paint(text, TerminalScreen.ERROR_COLOR) : style.bold(text))
                + " ";
    }

    private final class Tick extends TimerTask {
        private final LineReaderImpl reader;
        private String shown = text();

        Tick(LineReaderImpl reader) {
            this.reader = reader;
        }

        @Override
        public void run() {
            String now = text();
            if (!now.equals(shown)) {
                shown = now;
                reader.setPrompt(now);
                try {
                    reader.callWidget(LineReader.REDISPLAY);
                } catch (IllegalStateException _) {
                    // The line has just been entered.
                }
            }
        }
    }
}
