package sumi.protocol;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/** What lasts from one command to the next: the game, the settings and the engine. One thread uses it at a time. */
public final class Session implements AutoCloseable {
    /** What a front end's clock runs on for while a command and its reply are on their way. */
    private static final Duration LATENCY = Duration.ofMillis(5);

    private static final Duration POLL = Duration.ofMillis(2);

    private final CompletableFuture<Engine> engine;
    private final EngineOptions options;
    private final boolean ponders;
    private final Clocks clocks;
    private History history = History.of(Game.NEW);
    private Pace pace;
    private Mode mode = Mode.NONE;
    private int contempt;

    /** The position after the engine's own last move. */
    private @Nullable Position awaitingReply;

    /** The engine may still be in the making, so that commands that need none are answered at once. */
    public Session(CompletableFuture<Engine> engine, EngineOptions options, Pace pace, boolean ponders) {
        this.engine = engine;
        this.options = options;
        this.pace = pace;
        this.ponders = ponders;
        this.clocks = new Clocks(pace.gameTime());
    }

    public Game game() {
        return history.game();
    }

    public Position position() {
        return game().position();
    }

    public Pace pace() {
        return pace;
    }

    public Mode mode() {
        return mode;
    }

    /** Waits for the next command, searching on the opponent's time if that was asked for. */
    public <T, E extends Exception> T whilePondering(Wait<T, E> wait) throws E {
        Position position = position();
        if (!ponders || !position.equals(awaitingReply) || position.isOver()) {
            return wait.forInput();
        }
        StopSignal stop = new StopSignal();
        CompletableFuture<Void> search = CompletableFuture.runAsync(
                () -> engine().search(position, Limits.ofLevel(Limits.MAX_LEVEL), 1, stop, _ -> {}),
                task -> Thread.ofPlatform().daemon().name("ponder").start(task));
        try {
            return wait.forInput();
        } finally {
            stop.stop();
            search.join();
        }
    }

    /** Closes the engine, now or as soon as it is built. */
    @Override
    public void close() {
        var _ = engine.thenAccept(Engine::close);
    }

    /** Blocks until there is input. */
    public interface Wait<T, E extends Exception> {
        T forInput() throws E;
    }

    History history() {
        return history;
    }

    void setHistory(History newHistory) {
        history = newHistory;
    }

    /** Goes on with the same game. */
    void advance(Game game) {
        history = History.of(game);
    }

    /** Starts on another game, with fresh clocks. */
    void begin(Game game) {
        advance(game);
        clocks.restart();
    }

    void setPace(Pace newPace) {
        pace = newPace;
    }

    void setMode(Mode newMode) {
        mode = newMode;
    }

    /** Reaches the engine when that is next used, as it may not be built yet. */
    void setContempt(int newContempt) {
        contempt = newContempt;
    }

    Clocks clocks() {
        return clocks;
    }

    Engine engine() {
        Engine ready = engine.join();
        ready.setContempt(contempt);
        return ready;
    }

    /** For work that owes no answer once it is stopped, and so need not wait for the engine to be built. */
    Engine engineUnless(StopSignal stop) {
        while (!engine.isDone()) {
            if (stop.isStopped()) {
                throw new CancellationException();
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return engine();
    }

    ToolContext toolContext(Request request) {
        return new ToolContext(options.threads(), options.seed(), request.stop()::isStopped, () -> {
            throw new BadInputException("cannot read '-' here: stdin carries the commands");
        });
    }

    /** With the book's moves if {@code book} is set, and else all from a search. */
    Hints hint(int count, Limits limits, boolean book, StopSignal stop, Consumer<Hints> progress) {
        int lines = Math.min(Require.atLeast("the number of hints", count, 1), Long.SIZE);
        List<Position> game = game().positions();
        Consumer<Advice> report = advice -> progress.accept(new Hints(advice, game));
        Engine ready = engineUnless(stop);
        return new Hints(
                book
                        ? ready.hint(position(), limits, lines, stop, report)
                        : ready.hintBySearch(position(), limits, lines, stop, report),
                game);
    }

    /** Picks a move by the mover's clock, without playing it or charging for it. The game must not be over. */
    SearchResult chooseMove(Position position, Request request, Consumer<SearchResult> progress) {
        return chooseMove(position, request, lost -> clocks.limits(position, pace, lost), progress);
    }

    /** The same by another clock: {@code limits} is told the time lost so far, in building the engine for one. */
    SearchResult chooseMove(
            Position position, Request request, Function<Duration, Limits> limits, Consumer<SearchResult> progress) {
        Engine ready = engine();
        ready.awaitBook();
        SearchResult result = ready.chooseMove(position, limits.apply(request.waited()), request.stop(), progress);
        awaitingReply = position.play(result.lines().getFirst().move());
        return result;
    }

    /** Takes the time since the request came off the mover's clock. */
    void charge(Position position, Request request) {
        clocks.charge(position.toMove(), request.waited().plus(LATENCY));
    }
}
