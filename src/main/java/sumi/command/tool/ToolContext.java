package sumi.command.tool;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import sumi.command.options.EngineFlags;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.format.files.GameFiles;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.UserFolders;
import sumi.render.ForwardingReporter;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.StopSignal;
import sumi.session.Session;

/**
 * What a {@link Tool} may use.
 *
 * @param stop for searches; a shell never sets it, since Ctrl-C ends the process there
 * @param stopped for work that must end in good order: once it has been asked, a shell's Ctrl-C waits for that
 * @param stdin for a file named {@code -}; it refuses in a session
 */
public record ToolContext(
        Optional<Session> session,
        StopSignal stop,
        BooleanSupplier stopped,
        Supplier<InputStream> stdin,
        Reporter reporter,
        boolean json) {

    /** The session's game so far, or a new one. */
    public Game game() {
        return session.map(Session::game).orElse(Game.NEW);
    }

    /** Works with the session's engine if that has these options, and else with one that is built for the purpose. */
    public <T> T withEngine(EngineFlags flags, Function<Engine, T> work) {
        EngineOptions options = flags.options();
        if (session.isPresent() && session.get().engineOptions().equals(options)) {
            return work.apply(session.get().engine());
        }
        try (Engine engine = new Engine(options)) {
            return work.apply(engine);
        }
    }

    /** For a command that was given no file. */
    Session sessionInPlaceOfFile() {
        return session.orElseThrow(() -> new BadInputException("missing required parameter: 'FILE'"));
    }

    Input open(String name) {
        Input input = name.equals("-") ? Input.open(name, stdin.get()) : Input.open(UserFolders.typedPath(name));
        return input.warning(reporter::warn);
    }

    GameFiles games(List<String> names) {
        return new GameFiles(names.stream().map(this::fileName).toList(), stdin, reporter::warn);
    }

    /** A name for code that opens the file itself. Stdin is refused now, if it will be. */
    String fileName(String typed) {
        if (typed.equals("-")) {
            var _ = stdin.get();
            return typed;
        }
        return UserFolders.typedPath(typed).toString();
    }

    /** Whether a name that was typed is that of this file. */
    boolean isSameFile(String typed, Path other) {
        Path path = Path.of(fileName(typed));
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try (Input input = Input.open(path)) {
            return input.isFile(other);
        }
    }

    /** For work that watches no signal: once stopped, it ends with its next report of progress. */
    Reporter stoppingReporter() {
        return new ForwardingReporter(reporter) {
            @Override
            public void showProgress(Reply soFar) {
                throwIfStopped();
                super.showProgress(soFar);
            }
        };
    }

    void throwIfStopped() {
        if (stop.isStopped()) {
            throw new CancellationException();
        }
    }
}
