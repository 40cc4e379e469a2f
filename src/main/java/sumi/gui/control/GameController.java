package sumi.gui.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sumi.analysis.GameReview;
import sumi.analysis.SavedReview;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Symmetry;
import sumi.game.BoardTurn;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.LineEdit;
import sumi.gui.engine.MoveScore;
import sumi.gui.engine.WindowEngine;
import sumi.gui.parts.JobThread;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.io.BadInputException;
import sumi.search.Limits;
import sumi.session.Clocks;
import sumi.session.Mode;
import sumi.session.Session;
import sumi.session.TypedGame;

/**
 * The window's view of a session: what the user does, and what the engine does in answer. It is used on the window's
 * thread only.
 */
public final class GameController implements AutoCloseable {
    public enum Activity {
        WAITING,
        THINKING,
        REVIEWING
    }

    private final Session session;
    private final Settings settings;
    private final Executor windowThread;
    private final JobThread thread;
    private final Duration leastMoveTime;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Reviews reviews = new Reviews();
    private final LiveScores scores;
    private final Clocks clocks;
    private WindowEngine engine;
    private boolean changePending;
    private Activity activity = Activity.WAITING;
    private @Nullable ReviewResults runningReview;
    private @Nullable MoveChange change;
    private @Nullable String notice;
    private @Nullable String failure;

    /** Off the clock, the engine's moves are held back for {@code leastMoveTime}, so that the move before can be seen. */
    public GameController(
            Session session, WindowEngine engine, Settings settings, Executor window, Duration leastMoveTime) {
        this.session = session;
        this.engine = engine;
        this.settings = settings;
        windowThread = window;
        scores = new LiveScores(settings);
        this.leastMoveTime = leastMoveTime;
        session.setMode(settings.get(Setting.MODE));
        session.setSettings(session.settings().withLevel(level()));
        session.startOnClocks();
        clocks = session.clocks();
        thread = new JobThread("window's engine", window, this::fail);
        settings.onChange(this::changed);
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** For reading, and for changes that neither the engine nor a view need hear of. */
    public Session session() {
        return session;
    }

    public Settings settings() {
        return settings;
    }

    public GameCursor cursor() {
        return session.cursor();
    }

    public WindowEngine engine() {
        return engine;
    }

    /** At which the engine plays. */
    public int level() {
        return session.settings().limits().map(Limits::level).orElse(settings.get(Setting.LEVEL));
    }

    public Activity activity() {
        return activity;
    }

    /** Whether the engine is still scoring the moves of the position that is shown. */
    public boolean isScoring() {
        return scores.running().isPresent();
    }

    /** For the position that is shown. */
    public MoveScores scores() {
        return scores.of(session.position());
    }

    /** Best first; none while the analysis is off. */
    public List<MoveScore> shownScores() {
        return settings.get(Setting.ANALYSES) ? scores().preferred() : List.of();
    }

    /** Of the line that is shown. */
    public ReviewResults reviewResults() {
        return runningReview != null ? runningReview : reviews.at(cursor());
    }

    /** What came of the user's last action, until the next. */
    public Optional<String> notice() {
        return Optional.ofNullable(change != null ? change.prompt() : notice);
    }

    /** How the engine failed, until it is tried again. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Shows a game's end, for study: the engine adds no move to it until asked. */
    public void open(GameTree game) {
        replace(game, Mode.NONE);
        pause();
    }

    /** Starts to play from an opening, as the side that the user last chose. */
    public void newGame(Game opening) {
        replace(GameTree.of(opening), settings.get(Setting.MODE));
        startGame();
    }

    /** For this game and the next ones. */
    public void setClock(Optional<Clock> clock) {
        clocks.setForRecord(clock);
        startGame();
    }

    public void checkClock() {
        if (session.endIfOutOfTime()) {
            pause();
        }
    }

    /** Lets the engine move, if it is its turn. */
    public void playOn() {
        clocks.start(session.position());
        if (session.isEnginesTurn()) {
            engineMove();
        } else {
            browse();
        }
    }

    /** Plays on a square, or passes if that is forced. Any other click does nothing. */
    public void click(Move square) {
        Move move = session.position().mustPass() ? Move.PASS : square;
        if (activity == Activity.THINKING || !session.position().isLegal(move)) {
            return;
        }
        if (change != null) {
            apply(change.with(move));
        } else {
            play(move);
        }
    }

    /** Plays typed moves. Those from a bad one on wait at the line's end, unless they are few and so refused. */
    public void type(String moves) {
        if (activity == Activity.THINKING) {
            throw new BadInputException(engine.name() + " is thinking; Esc stops it");
        }
        if (change != null) {
            apply(change.with(Move.parse(moves)));
            return;
        }
        LineEdit edit = TypedGame.play(session, moves);
        if (edit.isWhole()) {
            session.passIfForced();
            playOn();
        } else {
            apply(edit);
        }
    }

    /** Has the engine move for whichever side's turn it is. */
    public void engineMove() {
        if (session.position().mustPass()) {
            click(Move.PASS);
        } else if (!session.position().isOver()) {
            think();
        }
    }

    public void goTo(int ply) {
        goTo(cursor().goTo(ply));
    }

    public void step(int plies) {
        goTo(cursor().ply() + plies);
    }

    /** Shows another place in the game, which may have been edited. A new move there starts a variation. */
    public void goTo(GameCursor place) {
        session.browse(place);
        browse();
    }

    /** Shows an edited line, and says what became of its later moves. */
    public void apply(LineEdit edit) {
        goTo(edit.cursor());
        tell(edit.describe() + (edit.isWhole() ? "" : " Repair the Game, in the Moves menu, looks for the slip."));
    }

    /** Goes back before the last move, where the next click makes the change. */
    public void startChange(MoveChange.Kind kind) {
        MoveChange started = MoveChange.at(cursor(), kind);
        goTo(started.place());
        change = started;
        changed();
    }

    public void undo() {
        session.undo();
        browse();
    }

    public void redo() {
        session.redo();
        browse();
    }

    /** Changes what is written about the game, and leaves the engine at its work. */
    public void annotate(UnaryOperator<GameCursor> edit) {
        session.moveTo(edit.apply(cursor()));
        change = null;
        changed();
    }

    public void turn(BoardTurn turn) {
        Symmetry symmetry = turn.symmetryFor(cursor().line());
        session.turn(symmetry);
        reviews.turn(symmetry);
        switch (activity) {
            case THINKING -> think();
            case REVIEWING -> review();
            case WAITING -> pause();
        }
    }

    public void setMode(Mode mode) {
        session.setMode(mode);
        settings.set(Setting.MODE, mode);
        playOn();
    }

    public void setLevel(int level) {
        session.setSettings(session.settings().withLevel(Math.clamp(level, 0, Limits.MAX_LEVEL)));
        settings.set(Setting.LEVEL, level());
        if (activity == Activity.THINKING) {
            think();
        } else {
            changed();
        }
    }

    public void setAnalyses(boolean on) {
        settings.set(Setting.ANALYSES, on);
        rescore();
    }

    public void setAnalysisLevel(int level) {
        settings.set(Setting.ANALYSIS_LEVEL, level);
        rescore();
    }

    /** Whether a list needs the moves' scores, even without the analysis. */
    public void setListsScores(boolean listed) {
        if (scores.setListed(listed)) {
            rescore();
        }
    }

    public void use(WindowEngine newEngine) {
        engine.dismiss();
        engine = newEngine;
        scores.clear();
        pause();
    }

    /** Whoever asks for a review is studying, so it ends a game on the clocks. The game keeps a finished review. */
    public void review() {
        Game game = cursor().line();
        int level = settings.get(Setting.REVIEW_LEVEL);
        WindowEngine reviewer = engine;
        ReviewResults results = reviews.start(game);
        clocks.setFollowsGameRecord(false);
        begin(Activity.REVIEWING, (stop, window) -> {
            reviewer.review(game, level, stop, results.collector(window, this::changedSoon));
            window.execute(() -> {
                results.whole().ifPresent(this::keep);
                pause();
            });
        });
        runningReview = results;
        changed();
    }

    /** Whether {@link #stop} has anything to end. */
    public boolean canStop() {
        return activity != Activity.WAITING || isScoring() || change != null;
    }

    /** Ends a change of a move, a search for a move, a review or else the analysis of this position. */
    public void stop() {
        if (change != null) {
            goTo(change.from());
        } else if (activity != Activity.WAITING) {
            pause();
        } else {
            thread.stop();
            endScoring();
        }
    }

    /** Goes on with an analysis that was stopped. */
    public void rescore() {
        if (activity == Activity.WAITING) {
            pause();
        } else {
            changed();
        }
    }

    /** Shows a text in the status line. */
    public void tell(String text) {
        notice = text.isEmpty() ? null : text;
        changed();
    }

    /** Has every view draw itself again. */
    public void changed() {
        listeners.forEach(Runnable::run);
    }

    @Override
    public void close() {
        thread.close();
        engine.dismiss();
    }

    private void replace(GameTree game, Mode mode) {
        session.begin(game);
        session.setMode(mode);
        reviews.clear();
        clocks.setFollowsGameRecord(false);
        begin(Activity.WAITING, (_, _) -> {});
    }

    private void startGame() {
        session.startOnClocks();
        playOn();
    }

    /** A review goes on while the user looks around. */
    private void browse() {
        if (activity == Activity.REVIEWING) {
            change = null;
            notice = null;
            changed();
        } else {
            pause();
        }
    }

    /** Ends a search for a move or a review. The engine then only scores the moves, if their scores are shown. */
    private void pause() {
        if (activity == Activity.THINKING) {
            clocks.stop();
        }
        Optional<LiveScores.Request> wanted = scores.wantedIn(session.position());
        if (wanted.isPresent() && wanted.equals(scores.running())) {
            change = null;
            notice = null;
        } else {
            begin(Activity.WAITING, scoring(session.game(), engine, wanted));
            scores.setRunning(wanted);
        }
        changed();
    }

    private JobThread.Job scoring(Game game, WindowEngine adviser, Optional<LiveScores.Request> wanted) {
        return (stop, window) -> {
            adviser.prepare();
            if (wanted.isPresent()) {
                adviser.scoreMoves(
                        game,
                        wanted.get().level(),
                        stop,
                        found -> window.execute(() -> {
                            scores.add(game.position(), found);
                            changedSoon();
                        }));
                window.execute(this::endScoring);
            }
        };
    }

    private void endScoring() {
        scores.setRunning(Optional.empty());
        changed();
    }

    /** The engine's findings come in bursts, for each of which the views are drawn once. */
    private void changedSoon() {
        if (!changePending) {
            changePending = true;
            windowThread.execute(() -> {
                changePending = false;
                changed();
            });
        }
    }

    /** Unless the reviewed moves have been deleted meanwhile. */
    private void keep(GameReview review) {
        GameCursor now = cursor();
        if (now.tree().with(review.game()).equals(now.tree())) {
            session.moveTo(new GameCursor(SavedReview.into(now.tree(), review), now.line(), now.ply()));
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
        changed();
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
        activity = Activity.WAITING;
        play(move);
    }

    private void play(Move move) {
        session.play(move);
        session.passIfForced();
        playOn();
    }

    /** The views are not told yet. */
    private void begin(Activity next, JobThread.Job job) {
        activity = next;
        scores.setRunning(Optional.empty());
        runningReview = null;
        change = null;
        notice = null;
        failure = null;
        thread.start(job);
    }

    private void fail(String cause) {
        activity = Activity.WAITING;
        scores.setRunning(Optional.empty());
        runningReview = null;
        failure = cause;
        changed();
    }
}
