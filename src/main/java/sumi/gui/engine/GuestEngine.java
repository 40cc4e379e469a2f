package sumi.gui.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.analysis.ReviewListener;
import sumi.board.Move;
import sumi.client.EngineCommand;
import sumi.client.EngineFailure;
import sumi.client.Hint;
import sumi.client.NBoardClient;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.LogFile;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/** Another program, spoken to in NBoard's protocol. It is started when first needed, and again after a failure. */
public final class GuestEngine implements WindowEngine {
    /** Long enough for an engine to load a large book. */
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final int FIRST_HINT_LEVEL = 12;
    private static final int HINT_LEVEL_STEP = 2;

    private final EngineCommand command;
    private final LogFile log;
    private @Nullable NBoardClient client;
    private boolean dismissed;

    private interface Exchange<T> {
        T with(NBoardClient client) throws EngineFailure;
    }

    public GuestEngine(EngineCommand command, LogFile log) {
        this.command = command;
        this.log = log;
    }

    /** Reads a user's shell command, which may start with {@code nboard:} as in a match. */
    public static GuestEngine parse(String text, LogFile log) {
        if (text.strip().toLowerCase(Locale.ROOT).startsWith("gtp:")) {
            throw new BadInputException("the window hosts NBoard engines only, because GTP gives no scores");
        }
        return new GuestEngine(EngineCommand.parse(text, Path.of("")), log);
    }

    public String commandLine() {
        return command.line();
    }

    @Override
    public String name() {
        return "Engine";
    }

    @Override
    public void prepare() throws EngineFailure {
        exchange(started -> started);
    }

    @Override
    public Move chooseMove(Game game, Limits limits, StopSignal stop) throws EngineFailure {
        return exchange(engine -> {
            setUp(engine, game, limits);
            return engine.suggestMove(limits.time(), stop).orElseThrow(CancellationException::new);
        });
    }

    @Override
    public void scoreMoves(Game game, int level, StopSignal stop, Consumer<List<MoveScore>> listener)
            throws EngineFailure {
        exchange(engine -> {
            // An engine may say nothing until it has reached its level, so it is asked for one after another.
            int last = Math.min(level, game.position().empties());
            for (int next = FIRST_HINT_LEVEL; !stop.isStopped(); next += HINT_LEVEL_STEP) {
                int asked = Math.min(next, level);
                setUp(engine, game, Limits.ofLevel(asked));
                engine.hint(
                        game.position().legalMoves().size(),
                        stop,
                        hint -> listener.accept(List.of(asScore(hint, asked))));
                if (asked >= last) {
                    break;
                }
            }
            return engine;
        });
    }

    @Override
    public void review(Game game, int level, StopSignal stop, ReviewListener listener) throws EngineFailure {
        exchange(engine -> {
            setUp(engine, game, Limits.ofLevel(level));
            engine.analyze(stop, new GuestReview(game, listener)::add);
            return engine;
        });
    }

    @Override
    public synchronized void dismiss() {
        dismissed = true;
        Thread.startVirtualThread(this::disconnect);
    }

    private static void setUp(NBoardClient engine, Game game, Limits limits) throws EngineFailure {
        engine.setLevel(limits.level());
        engine.setGame(game, limits.time());
    }

    private static MoveScore asScore(Hint hint, int level) {
        return MoveScore.unrated(new Line(hint.score(), level, 100, hint.exact(), hint.pv()), hint.fromBook());
    }

    private <T> T exchange(Exchange<T> exchange) throws EngineFailure {
        try {
            return exchange.with(connected());
        } catch (EngineFailure | BadInputException e) {
            disconnect();
            throw e;
        }
    }

    private NBoardClient connected() throws EngineFailure {
        NBoardClient started;
        synchronized (this) {
            if (dismissed) {
                throw new CancellationException();
            }
            if (client != null) {
                return client;
            }
            started = new NBoardClient(command, TIMEOUT, log::writeLine);
            client = started;
        }
        started.connect();
        return started;
    }

    private void disconnect() {
        NBoardClient old;
        synchronized (this) {
            old = client;
            client = null;
        }
        if (old != null) {
            old.close();
        }
    }
}
