package sumi.repl;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.Signals;
import sumi.command.Conversation;
import sumi.command.Request;
import sumi.io.LogFile;
import sumi.io.UserFolders;
import sumi.protocol.LineWriter;
import sumi.render.Faults;
import sumi.search.StopSignal;
import sumi.session.Session;

/** Reads a person's commands at a terminal. */
public final class Repl {
    private final Terminal terminal;
    private final Session session;
    private final LineWriter log;
    private final TerminalScreen screen;
    private final Conversation conversation;
    private final LineReader reader;

    /** What Ctrl-C stops. At the prompt, JLine takes it instead. */
    private volatile StopSignal running = new StopSignal();

    Repl(Terminal terminal, Session session, LogFile logFile, Optional<Path> historyFile) {
        this.terminal = terminal;
        this.session = session;
        log = new LineWriter(new PrintWriter(Writer.nullWriter()), logFile).withUnicode();
        screen = new TerminalScreen(terminal, session, log);
        conversation = new Conversation(session, screen);
        // At the end of the input the answer must be yes, or a terminal that has gone would be asked for ever.
        session.askBeforeDroppingNotes(
                () -> screen.confirms("This game's variations and comments are not saved. Drop them?", true));
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("sumi")
                .parser(new DefaultParser().escapeChars(null))
                .completer(new Completion(session))
                .option(Option.DISABLE_EVENT_EXPANSION, true)
                .option(Option.HISTORY_TIMESTAMPED, false)
                .option(Option.CASE_INSENSITIVE, true)
                .option(Option.INSERT_TAB, false)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "")
                .build();
        historyFile.ifPresent(file -> reader.setVariable(LineReader.HISTORY_FILE, file));
        if (!screen.style().color()) {
            reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
            reader.setVariable(LineReader.COMPLETION_STYLE_LIST_STARTING, "bold");
            reader.setVariable(LineReader.COMPLETION_STYLE_LIST_BACKGROUND, "");
        }
    }

    /** Runs on the process's own terminal until the user leaves. {@code log} gets a plain copy of what is said. */
    public static void run(Session session, LogFile log) throws IOException {
        // Asking whether the terminal joins emoji would wait for an answer that not all of them give.
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .build()) {
            if (terminal instanceof DumbTerminal) {
                // JLine catches no signals for it, so Ctrl-C would end the process, and the game with it.
                Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
            }
            new Repl(terminal, session, log, historyFile()).run();
        }
    }

    /** Empty where nothing can be written, and the history then lasts for this run only. */
    private static Optional<Path> historyFile() {
        try {
            Path file = Files.createDirectories(UserFolders.current().state()).resolve("history");
            return Optional.of(file).filter(_ -> Files.isWritable(Files.exists(file) ? file : file.getParent()));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    void run() {
        terminal.handle(Terminal.Signal.INT, _ -> running.stop());
        session.clocks().forRecord().ifPresent(clock -> session.playOnClocks(Optional.of(clock)));
        screen.welcome();
        while (true) {
            try {
                if (!execute(session.whilePondering(() -> new Prompt(session, screen.style()).read(reader))
                                .strip())
                        && session.mayDropGame()) {
                    return;
                }
            } catch (UserInterruptException e) {
                if (e.getPartialLine().isEmpty()) {
                    screen.remark("Ctrl-D or 'quit' leaves.");
                }
            } catch (EndOfFileException _) {
                if (session.mayDropGame()) {
                    return;
                }
            }
        }
    }

    private boolean execute(String text) {
        running = new StopSignal();
        List<String> lines = Conversation.isPaste(text)
                ? List.of(text)
                : text.lines().map(String::strip).toList();
        Attributes attributes = muteEcho();
        try (var _ = screen.busy()) {
            for (String line : lines) {
                line.lines().forEach(log::logReceived);
                if (!running.isStopped() && !conversation.execute(Request.of(line, running))) {
                    return false;
                }
            }
        } catch (RuntimeException | VirtualMachineError fault) {
            screen.showFault(Faults.describe(fault));
        } finally {
            terminal.setAttributes(attributes);
        }
        screen.showBoardIfChanged();
        return true;
    }

    /** Keys typed during a search would be echoed into its picture. They wait for the next prompt instead. */
    private Attributes muteEcho() {
        Attributes before = terminal.getAttributes();
        Attributes muted = new Attributes(before);
        muted.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        terminal.setAttributes(muted);
        return before;
    }
}
