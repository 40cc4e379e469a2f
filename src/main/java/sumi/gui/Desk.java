package sumi.gui;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.protocol.Pace;
import sumi.protocol.client.Hint;
import sumi.review.Reviewer;
import sumi.search.Limits;
import sumi.search.TimeControl;

/** What the user does in the window, and what the engine does in answer. It is used on the window's thread only. */
final class Desk implements AutoCloseable {
    enum Activity {
        WAITING,
        THINKING,
        REVIEWING
    }

    private static final int DEFAULT_LEVEL = 6;
    private static final int DEEPEST_STUDY = 24;
    private static final Duration LEAST_CLOCK = Duration.ofMillis(100);
    private static final TimeControl NO_CLOCK = new TimeControl.Unlimited();

    private final Executor window;
    private final Duration leastMoveTime;
    private final Optional<Duration> gameTime;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<Move, Hint> hints = new HashMap<>();

    private EngineHost host;
    private Scoresheet sheet = new Scoresheet(Game.NEW);
    private Players players = Players.USER_IS_BLACK;
    private int level;
    private boolean showsScores;
    private Activity activity = Activity.WAITING;
    private @Nullable String failure;

    /** The engine's moves are held back for {@code leastMoveTime}, so that the move before can be seen. */
    Desk(HostedEngine engine, Pace pace, Executor window, Duration leastMoveTime) {
        this.window = window;
        this.leastMoveTime = leastMoveTime;
        gameTime = pace.gameTime();
        level = pace.limits().map(Limits::level).orElse(DEFAULT_LEVEL);
        host = new EngineHost(engine, window, this::fail);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    Scoresheet sheet() {
        return sheet;
    }

    HostedEngine engine() {
        return host.engine();
    }

    Players players() {
        return players;
    }

    int level() {
        return level;
    }

    boolean showsScores() {
        return showsScores;
    }

    Activity activity() {
        return activity;
    }

    /** For the position that is shown. */
    Collection<Hint> hints() {
        return List.copyOf(hints.values());
    }

    /** How the engine failed, until it is tried again. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    boolean isEnginesTurn() {
        return !sheet.position().isOver() && players.isEngine(sheet.position().toMove());
    }

    void newGame() {
        sheet = new Scoresheet(Game.NEW);
        playOn();
    }

    /** Shows the game's end. The engine adds no move to it until asked. */
    void open(Game game) {
        sheet = new Scoresheet(game);
        pause();
    }

    void save(GameFormat format, Path path) {
        sheet.save(format, path);
        changed();
    }

    /** Plays on a square, or passes if that is forced. Any other click does nothing. */
    void click(Move square) {
        Move move = sheet.position().mustPass() ? Move.PASS : square;
        if (activity != Activity.THINKING && sheet.position().isLegal(move)) {
            sheet.play(move);
            playOn();
        }
    }

    /** Has the engine move for whichever side's turn it is. */
    void engineMove() {
        if (sheet.position().mustPass()) {
            click(Move.PASS);
        } else if (!sheet.position().isOver()) {
            think();
        }
    }

    void goTo(int ply) {
        sheet.goTo(ply);
        browse();
    }

    void undo() {
        stepToUsersTurn(-1);
    }

    void redo() {
        stepToUsersTurn(1);
    }

    void swapLines() {
        sheet.swapLines();
        pause();
    }

    void setPlayers(Players newPlayers) {
        players = newPlayers;
        playOn();
    }

    void setLevel(int newLevel) {
        level = Math.clamp(newLevel, 0, Limits.MAX_LEVEL);
        if (activity == Activity.THINKING) {
            think();
        } else {
            browse();
        }
    }

    void setShowsScores(boolean shown) {
        showsScores = shown;
        if (activity == Activity.WAITING) {
            pause();
        } else {
            changed();
        }
    }

    void use(HostedEngine engine) {
        host.close();
        host = new EngineHost(engine, window, this::fail);
        pause();
    }

    void review() {
        Game game = sheet.whole();
        List<Position> positions = game.positions();
        int depth = studyLevel();
        sheet.clearScores();
        begin(Activity.REVIEWING, (engine, stop, ui) -> {
            engine.setLevel(depth);
            engine.setGame(game, NO_CLOCK);
            engine.analyze(
                    stop,
                    (ply, score) -> ui.execute(() -> {
                        sheet.setScore(positions.get(ply), score);
                        changed();
                    }));
            ui.execute(this::pause);
        });
    }

    /** Ends a search or a review. The engine then only keeps the scores on the squares, if they are shown. */
    void pause() {
        Game game = sheet.shown();
        int moves = showsScores ? Long.bitCount(game.position().mobility()) : 0;
        int depth = studyLevel();
        // A job with nothing to do still starts the engine, which is then ready for the first move.
        begin(Activity.WAITING, (engine, stop, ui) -> {
            if (moves > 0) {
                engine.setLevel(depth);
                engine.setGame(game, NO_CLOCK);
                engine.hint(moves, stop, hint -> ui.execute(() -> addHint(hint)));
            }
        });
    }

    @Override
    public void close() {
        host.close();
    }

    private void playOn() {
        if (isEnginesTurn()) {
            engineMove();
        } else {
            pause();
        }
    }

    /** A review goes on while the user looks around. */
    private void browse() {
        if (activity == Activity.REVIEWING) {
            changed();
        } else {
            pause();
        }
    }

    private void stepToUsersTurn(int step) {
        do {
            sheet.goTo(sheet.ply() + step);
        } while (sheet.canGoBack()
                && sheet.canGoForward()
                && (sheet.position().mustPass() || (isEnginesTurn() && players != Players.ENGINE_ALONE)));
        browse();
    }

    private void think() {
        Game game = sheet.shown();
        TimeControl clock = gameTime.map(this::clockLeft).orElse(NO_CLOCK);
        int depth = level;
        begin(Activity.THINKING, (engine, stop, ui) -> {
            engine.setLevel(depth);
            engine.setGame(game, clock);
            long start = System.nanoTime();
            Optional<Move> choice = engine.suggestMove(stop);
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            choice.ifPresent(move -> {
                LockSupport.parkNanos(leastMoveTime.minus(time).toNanos());
                ui.execute(() -> accept(move, time));
            });
        });
    }

    private TimeControl clockLeft(Duration whole) {
        Duration left = whole.minus(sheet.thinkingTime());
        return new TimeControl.Game(left.compareTo(LEAST_CLOCK) > 0 ? left : LEAST_CLOCK, Duration.ZERO);
    }

    private void accept(Move move, Duration time) {
        if (!sheet.position().isLegal(move)) {
            fail("chose the illegal move " + move);
            return;
        }
        Color side = sheet.position().toMove();
        if (players.isEngine(side)) {
            sheet.nameIfUnknown(side, engine().name());
        }
        sheet.chargeThinking(time);
        sheet.play(move);
        playOn();
    }

    private void addHint(Hint hint) {
        if (sheet.position().isLegal(hint.move())) {
            hints.put(hint.move(), hint);
            changed();
        }
    }

    /** A weak opponent should still be a sound adviser, and one that only a clock holds back must still finish. */
    private int studyLevel() {
        return Math.clamp(level, Reviewer.DEFAULT_LEVEL, DEEPEST_STUDY);
    }

    private void begin(Activity next, EngineHost.Job job) {
        activity = next;
        failure = null;
        hints.clear();
        host.start(job);
        changed();
    }

    private void fail(String cause) {
        activity = Activity.WAITING;
        failure = cause;
        changed();
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
