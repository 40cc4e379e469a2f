package sumi.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import sumi.command.reply.Diagram;
import sumi.command.reply.Hints;
import sumi.command.reply.Played;
import sumi.command.reply.book.BookPage;
import sumi.engine.Version;
import sumi.game.GameInfo;
import sumi.io.BadInputException;
import sumi.protocol.LineWriter;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;
import sumi.render.TerminalText;
import sumi.search.Line;
import sumi.session.Session;

/** Shows the conversation to a person: the board after each change, and searches as they deepen. */
final class TerminalScreen implements Reporter {
    static final int ERROR_COLOR = 203;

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
        print(Style.wrap(reason, style().width()).stream()
                .map(line -> style().paint(line, ERROR_COLOR))
                .toList());
    }

    void showBoardIfChanged() {
        if (shown == null || !GameView.of(session).showsSameGame(shown)) {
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
                print(() -> hints.draw(writer(), style()));
            }
            case BookPage page
            when page.game().equals(session.game()) -> {
                showBoard(List.of());
                print(() -> page.drawMoves(writer(), style()));
            }
            default -> print(() -> reply.draw(writer(), style()));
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
    public boolean confirms(String question) {
        return confirms(question, false);
    }

    /** Ctrl-C is a no. {@code atEnd} is the answer if the input ends instead. */
    boolean confirms(String question, boolean atEnd) {
        print(Style.wrap(GameInfo.oneLine(question), style().width()));
        try {
            return readAnswer("[y/N] ").strip().matches("(?i)y|yes");
        } catch (UserInterruptException _) {
            return false;
        } catch (EndOfFileException _) {
            return atEnd;
        }
    }

    /** Ctrl-C and Ctrl-D both decline. */
    @Override
    public Optional<String> ask(String prompt) {
        try {
            return Optional.of(readAnswer(style().bold(prompt) + " "));
        } catch (UserInterruptException | EndOfFileException _) {
            return Optional.empty();
        }
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    /** A reader of its own keeps the answer out of the history. */
    private String readAnswer(String prompt) {
        StringBuilder answer = new StringBuilder();
        print(() -> answer.append(
                LineReaderBuilder.builder().terminal(terminal).build().readLine(prompt)));
        return answer.toString();
    }

    private void showBoard(List<Line> hints) {
        shown = GameView.of(session);
        print(shown.lines(hints, style()));
    }

    private PrintWriter writer() {
        return TerminalText.writer(terminal.writer(), style());
    }

    private void print(List<String> lines) {
        print(() -> lines.forEach(writer()::println));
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
