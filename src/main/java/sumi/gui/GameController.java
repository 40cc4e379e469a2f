package sumi.gui;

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
import sumi.analysis.Reviewer;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.session.Mode;
import sumi.session.Session;

/**
 * The window's view of a session: what the user does, and what the engine does in answer. It is used on the window's
 * thread only.
 */
final class GameController implements AutoCloseable {
    enum Activity {
        WAITING,
        THINKING,
        REVIEWING
    }

    private static final int DEFAULT_LEVEL = 6;
    private static final int DEEPEST_STUDY = 24;

    private final Session session;
    private final EngineThread thread;
    private final Duration leastMoveTime;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<Move, Line> hints = new HashMap<>();
    private WindowEngine engine;
    private ReviewResults review = new ReviewResults();
    private boolean showsScores;
    private Activity activity = Activity.WAITING;
    private @Nullable String failure;

    /** The longest line that a move has left, or the one that the user last swapped away from. */
    private @Nullable Game otherLine;

    /** The engine's moves are held back for {@code leastMoveTime}, so that the move before can be seen. */
    GameController(Session session, WindowEngine engine, Executor window, Duration leastMoveTime) {
        this.session = session;
        this.engine = engine;
        this.leastMoveTime = leastMoveTime;
        session.setMode(Mode.WHITE);
        session.setSettings(session.settings().withLevel(level()));
        thread = new EngineThread(window, this::fail);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    GameCursor cursor() {
        return session.cursor();
    }

    WindowEngine engine() {
        return engine;
    }

    Mode mode() {
        return session.mode();
    }

    boolean isEnginesTurn() {
        return session.isEnginesTurn();
    }

    int level() {
        return session.settings().limits().map(Limits::level).orElse(DEFAULT_LEVEL);
    }

    boolean showsScores() {
        return showsScores;
    }

    boolean hasOtherLine() {
        return otherLine != null;
    }

    Activity activity() {
        return activity;
    }

    /** For the position that is shown. */
    Collection<Line> hints() {
        return List.copyOf(hints.values());
    }

    ReviewResults reviewResults() {
        return review;
    }

    /** How the engine failed, until it is tried again. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Shows the game's end. The engine adds no move to it until asked. */
    void open(Game game) {
        session.begin(game);
        review = new ReviewResults();
        otherLine = null;
        pause();
    }

    /** Lets the engine move, if it is its turn. */
    void playOn() {
        if (session.isEnginesTurn()) {
            engineMove();
        } else {
            pause();
        }
    }

    /** Plays on a square, or passes if that is forced. Any other click does nothing. */
    void click(Move square) {
        Move move = session.position().mustPass() ? Move.PASS : square;
        if (activity != Activity.THINKING && session.position().isLegal(move)) {
            Game before = cursor().line();
            session.play(move);
            afterMove(before);
        }
    }

    /** Has the engine move for whichever side's turn it is. */
    void engineMove() {
        if (session.position().mustPass()) {
            click(Move.PASS);
        } else if (!session.position().isOver()) {
            think();
        }
    }

    void goTo(int ply) {
        session.moveTo(cursor().goTo(ply));
        browse();
    }

    void undo() {
        session.undo();
        browse();
    }

    void redo() {
        session.redo();
        browse();
    }

    /** Swaps this line for the other one, and shows where they part. */
    void swapLines() {
        if (otherLine != null) {
            Game left = cursor().line();
            session.moveTo(cursor().switchTo(otherLine));
            otherLine = left;
            pause();
        }
    }

    void setMode(Mode mode) {
        session.setMode(mode);
        playOn();
    }

    void setLevel(int level) {
        session.setSettings(session.settings().withLevel(Math.clamp(level, 0, Limits.MAX_LEVEL)));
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

    void use(WindowEngine newEngine) {
        engine.dismiss();
        engine = newEngine;
        pause();
    }

    void review() {
        Game game = cursor().line();
        int level = studyLevel();
        WindowEngine reviewer = engine;
        ReviewResults results = new ReviewResults();
        review = results;
        begin(Activity.REVIEWING, (stop, window) -> {
            reviewer.review(game, level, stop, results.collector(game, window, this::changed));
            window.execute(this::pause);
        });
    }

    /** Ends a search or a review. The engine then only keeps the scores on the squares, if they are shown. */
    void pause() {
        Game game = session.game();
        boolean scores = showsScores && game.position().mobility() != 0;
        Limits limits = session.settings().withLevel(studyLevel()).offTheClock();
        WindowEngine adviser = engine;
        begin(Activity.WAITING, (stop, window) -> {
            adviser.prepare();
            if (scores) {
                adviser.scoreMoves(game, limits, stop, line -> window.execute(() -> addHint(line)));
            }
        });
    }

    /** Has every view draw itself again. */
    void changed() {
        listeners.forEach(Runnable::run);
    }

    @Override
    public void close() {
        thread.close();
        engine.dismiss();
    }

    /** A review goes on while the user looks around. */
    private void browse() {
        if (activity == Activity.REVIEWING) {
            changed();
        } else {
            pause();
        }
    }

    private void think() {
        Game game = session.game();
        Limits limits = session.moveLimits(game, Duration.ZERO);
        WindowEngine player = engine;
        begin(Activity.THINKING, (stop, window) -> {
            player.prepare();
            long start = System.nanoTime();
            Move move = player.chooseMove(game, limits, stop);
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            if (!stop.isStopped()) {
                LockSupport.parkNanos(leastMoveTime.minus(time).toNanos());
                window.execute(() -> accept(move, time));
            }
        });
    }

    private void accept(Move move, Duration time) {
        if (!session.position().isLegal(move)) {
            fail("chose the illegal move " + move);
            return;
        }
        Color side = session.position().toMove();
        if (session.isEnginesTurn() && cursor().line().info().name(side).isEmpty()) {
            session.moveTo(cursor().withName(side, engine.name()));
        }
        Game before = cursor().line();
        session.playEngineMove(move, time);
        afterMove(before);
    }

    private void afterMove(Game lineBefore) {
        int length = lineBefore.moves().size();
        boolean leftIt = cursor().line().pliesInCommon(lineBefore) < length;
        if (leftIt && (otherLine == null || length >= otherLine.moves().size() || isOn(otherLine))) {
            otherLine = lineBefore;
        }
        session.passIfForced();
        playOn();
    }

    private boolean isOn(Game line) {
        return cursor().line().moves().equals(line.moves());
    }

    private void addHint(Line line) {
        if (session.position().isLegal(line.move())) {
            hints.put(line.move(), line);
            changed();
        }
    }

    /** Scores and reviews must be sound even at a low level, and must end even at the highest. */
    private int studyLevel() {
        return Math.clamp(level(), Reviewer.DEFAULT_LEVEL, DEEPEST_STUDY);
    }

    private void begin(Activity next, EngineThread.Job job) {
        activity = next;
        failure = null;
        hints.clear();
        thread.start(job);
        changed();
    }

    private void fail(String cause) {
        activity = Activity.WAITING;
        failure = cause;
        changed();
    }
}
