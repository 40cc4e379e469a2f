package sumi.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import sumi.command.Screen;
import sumi.command.reply.BookPage;
import sumi.command.reply.Diagram;
import sumi.command.reply.Hints;
import sumi.command.reply.Played;
import sumi.engine.Version;
import sumi.io.BadInputException;
import sumi.protocol.LineWriter;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;
import sumi.session.Session;

/** Shows the conversation to a person: the board after each change, and searches as they deepen. */
final class TerminalScreen implements Screen {
    private static final int ERROR_COLOR = 203;

    private final Terminal terminal;
    private final Session session;
    private final LineWriter log;
    private @Nullable LiveArea live;
    private @Nullable GameView shown;

    TerminalScreen(Terminal terminal, Session session, LineWriter log) {
        this.terminal = terminal;
        this.session = session;
        this.log = log;
    }

    /** Asked anew for each drawing, since the window may have been resized. */
    Style style() {
        return Style.ofTerminal(terminal.getType(), terminal.outputEncoding().equals(UTF_8), terminal.getColumns());
    }

    void welcome() {
        print(List.of(style().bold(Version.NAME + " " + Version.NUMBER)));
        remark("Type a move such as f5, or 'mode white' to play Black against Sumi. 'help' lists the commands,"
                + " and Tab completes them.");
        showBoardIfChanged();
    }

    /** Shows that a command is running, until closed. */
    LiveArea busy() {
        live = LiveArea.open(terminal, style());
        return live;
    }

    void remark(String text) {
        print(Style.wrap(text, style().width()).stream().map(style()::faint).toList());
    }

    void showFault(String reason) {
        log.sendError(reason);
        print(List.of(style().paint(reason, ERROR_COLOR)));
    }

    void showBoardIfChanged() {
        if (!GameView.of(session).equals(shown)) {
            showBoard(List.of());
        }
    }

    @Override
    public void show(Reply reply) {
        log.sendDrawing(reply);
        switch (reply) {
            case Diagram _ -> showBoard(List.of());
            case Played played -> print(List.of(played.announcement() + style().faint(" (" + played.verdict() + ")")));
            case Hints hints -> {
                showBoard(hints.result().lines());
                print(() -> hints.draw(terminal.writer(), style()));
            }
            case BookPage page -> {
                showBoard(List.of());
                print(() -> page.drawMoves(terminal.writer(), style()));
            }
            default -> print(() -> reply.draw(terminal.writer(), style()));
        }
    }

    @Override
    public void refuse(BadInputException fault) {
        showFault(Faults.describe(fault));
    }

    @Override
    public void showProgress(Reply soFar) {
        List<String> frame = new ArrayList<>();
        switch (soFar) {
            case Played played -> {
                frame.addAll(GameView.of(session).lines(List.of(), style()));
                frame.add(Version.NAME + " is thinking of " + played.line().move() + " (" + played.verdict() + ")");
            }
            case Hints hints -> {
                frame.addAll(GameView.of(session).lines(hints.result().lines(), style()));
                frame.addAll(hints.drawnLines(style()));
            }
            default -> frame.addAll(soFar.drawnLines(style()));
        }
        if (live != null) {
            live.update(frame);
        }
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    private void showBoard(List<Line> hints) {
        shown = GameView.of(session);
        print(shown.lines(hints, style()));
    }

    private void print(List<String> lines) {
        print(() -> lines.forEach(terminal.writer()::println));
    }

    private void print(Runnable printing) {
        if (live != null) {
            live.replaceWith(printing);
        } else {
            printing.run();
            terminal.flush();
        }
    }
}
