package sumi.gui;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sumi.analysis.ReviewSettings;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Symmetry;
import sumi.game.BoardTurn;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.format.GameFormat;
import sumi.gui.engine.EngineThread;
import sumi.gui.engine.MoveScore;
import sumi.gui.engine.WindowEngine;
import sumi.io.Overwrite;
import sumi.search.Limits;
import sumi.session.Clocks;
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
    private final List<ReviewResults> reviews = new ArrayList<>();
    private final Clocks clocks;
    private WindowEngine engine;
    private MoveScores scores = new MoveScores();
    private boolean showsScores;
    private boolean listsScores;
    private boolean showsNumbers;
    private Activity activity = Activity.WAITING;
    private @Nullable String failure;

    /** Off the clock, the engine's moves are held back for {@code leastMoveTime}, so that the move before can be seen. */
    GameController(Session session, WindowEngine engine, Executor window, Duration leastMoveTime) {

        this.session = session;
        this.engine = engine;
        this.leastMoveTime = leastMoveTime;
        session.setMode(Mode.WHITE);
        session.setSettings(session.settings().withLevel(level()));
        session.startOnClocks();
        clocks = session.clocks();
        thread = new EngineThread(window, this::fail);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** For reading, and for changes that neither the engine nor a view need hear of. */
    Session session() {
        return session;
    }

    GameCursor cursor() {
        return session.cursor();
    }

    WindowEngine engine() {
        return engine;
    }

    int level() {
        return session.settings().limits().map(Limits::level).orElse(DEFAULT_LEVEL);
    }

    boolean showsScores() {
        return showsScores;
    }

    boolean showsNumbers() {
        return showsNumbers;
    }

    Activity activity() {
        return activity;
    }

    /** For the position that is shown. */
    MoveScores scores() {
        return scores;
    }

    /** Of the reviewed lines, the latest of those that share the most with the one shown. */
    ReviewResults reviewResults() {
        Game line = cursor().line();
        return reviews.reversed().stream()
                .max(Comparator.comparingInt(review -> review.pliesInCommon(line)))
                .orElseGet(() -> new ReviewResults(line));
    }

    /** How the engine failed, until it is tried again. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Shows the game's end. The engine adds no move to it until asked. */
    void open(GameTree game) {
        session.begin(game);
        reviews.clear();
        clocks.setFollowsGameRecord(false);
        pause();
    }

    /** Saves all that the move list shows, so also moves that were taken back. Returns the format written. */
    GameFormat save(Path file, Overwrite overwrite) {
        session.keepAllMoves();
        return session.save(file, Optional.empty(), overwrite);
    }

    /** Starts to play the game that is shown, on the clocks if any are set. */
    void startGame() {
        session.startOnClocks();
        playOn();
    }

    /** For this game and the next ones. */
    void setClock(Optional<Clock> clock) {
        clocks.setForRecord(clock);
        startGame();
    }

    void checkClock() {
        if (session.endIfOutOfTime()) {
            pause();
        }
    }

    /** Lets the engine move, if it is its turn. */
    void playOn() {
        clocks.start(session.position());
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
            play(move);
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
        goTo(cursor().goTo(ply));
    }

    /** Shows another place in the game, which may have been edited. A new move there starts a variation. */
    void goTo(GameCursor place) {
        session.browse(place);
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

    void setComment(String text) {
        session.moveTo(cursor().withComment(text));
        changed();
    }

    void turn(BoardTurn turn) {
        Symmetry symmetry = turn.symmetryFor(cursor().line());
        session.turn(symmetry);
        reviews.replaceAll(review -> review.turned(symmetry));
        switch (activity) {
            case THINKING -> think();
            case REVIEWING -> review();
            case WAITING -> pause();
        }
    }

    void setShowsNumbers(boolean shown) {
        showsNumbers = shown;
        changed();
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
        rescore();
    }

    /** Whether a list needs the moves' scores, even if the squares do not show them. */
    void setListsScores(boolean listed) {
        listsScores = listed;
        rescore();
    }

    void use(WindowEngine newEngine) {
        engine.dismiss();
        engine = newEngine;
        pause();
    }

    /** Whoever asks for a review is studying, so it ends a game on the clocks. */
    void review() {
        Game game = cursor().line();
        int level = studyLevel();
        WindowEngine reviewer = engine;
        ReviewResults results = new ReviewResults(game);
        reviews.add(results);
        clocks.setFollowsGameRecord(false);
        begin(Activity.REVIEWING, (stop, window) -> {
            reviewer.review(game, level, stop, results.collector(window, this::changed));
            window.execute(this::pause);
        });
    }

    /** Ends a search or a review. The engine then only scores the moves, if their scores are shown. */
    void pause() {
        if (activity == Activity.THINKING) {
            clocks.stop();
        }
        Game game = session.game();
        boolean scoring = (showsScores || listsScores) && game.position().mobility() != 0;
        Limits limits = session.settings().withLevel(studyLevel()).offTheClock();
        WindowEngine adviser = engine;
        begin(Activity.WAITING, (stop, window) -> {
            adviser.prepare();
            if (scoring) {
                adviser.scoreMoves(game, limits, stop, hint -> window.execute(() -> addHint(hint)));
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

    private void rescore() {
        if (activity == Activity.WAITING) {
            pause();
        } else {
            changed();
        }
    }

    private void think() {
        Game game = session.game();
        clocks.start(game.position());
        Limits limits = session.moveLimits(game, clocks.spentIn(game.position()));
        Duration leastTime = clocks.followsGameRecord() ? Duration.ZERO : leastMoveTime;
        WindowEngine player = engine;
        begin(Activity.THINKING, (stop, window) -> {
            player.prepare();
            long start = System.nanoTime();
            Move move = player.chooseMove(game, limits, stop);
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            if (!stop.isStopped()) {
                LockSupport.parkNanos(leastTime.minus(time).toNanos());
                window.execute(() -> accept(move));
            }
        });
    }

    private void accept(Move move) {
        if (!session.position().isLegal(move)) {
            fail("chose the illegal move " + move);
            return;
        }
        Color side = session.position().toMove();
        if (session.isEnginesTurn() && cursor().line().info().name(side).isEmpty()) {
            session.moveTo(cursor().withInfo(info -> info.withName(side, engine.name())));
        }
        play(move);
    }

    private void play(Move move) {
        session.play(move);
        session.passIfForced();
        activity = Activity.WAITING;
        playOn();
    }

    private void addHint(MoveScore hint) {
        if (session.position().isLegal(hint.line().move())) {
            scores.add(hint);
            changed();
        }
    }

    /** Scores and reviews must be sound even at a low level, and must end even at the highest. */
    private int studyLevel() {
        return Math.clamp(level(), ReviewSettings.DEFAULT.limits().level(), DEEPEST_STUDY);
    }

    private void begin(Activity next, EngineThread.Job job) {
        activity = next;
        failure = null;
        scores = new MoveScores();
        thread.start(job);
        changed();
    }

    private void fail(String cause) {
        activity = Activity.WAITING;
        failure = cause;
        changed();
    }
}
