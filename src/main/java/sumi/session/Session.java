package sumi.session;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.Result;
import sumi.game.format.GameFormat;
import sumi.game.format.save.GameSaver;
import sumi.io.BadInputException;
import sumi.io.Overwrite;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

/**
 * One game in play, and the engine that plays in it. The REPL, each protocol and the window are views of a session.
 * One thread uses it at a time, but the window's engine thread may take the engine and have it choose a move.
 */
public final class Session implements AutoCloseable {
    /** A front end's clock also runs while a command and its reply are on their way. */
    private static final Duration LATENCY = Duration.ofMillis(5);

    /** With less than this for a move, the time that the JIT takes to compile the search could lose the game. */
    private static final Duration SHORT_MOVE = Duration.ofSeconds(1);

    private final Clocks clocks;
    private final RandomGenerator random;
    private Function<RandomGenerator, Game> openings = _ -> Game.NEW;
    private EngineLoader loader;
    private boolean ponders;
    private GameCursor cursor = GameCursor.atEndOf(Game.NEW);
    private SearchSettings settings;
    private Mode mode = Mode.NONE;
    private int contempt;

    private GameSaver saver = new GameSaver();
    private BooleanSupplier mayDropNotes = () -> true;

    /** The moves as they were when the game began, or was last saved with its variations and comments. */
    private MoveNode savedNotes = cursor.tree().root();

    /** Whether the user has loaded this game, looked around in it or annotated it, rather than only played it. */
    private boolean studied;

    /** Whether the cursor last went back by an undo. */
    private boolean takingBack;

    /** The position after the engine's own last move, where it may ponder. */
    private volatile @Nullable Position awaitingReply;

    /** Blocks until there is input. */
    public interface InputWait<T, E extends Exception> {
        T await() throws E;
    }

    public Session(EngineLoader loader, SearchSettings settings, boolean ponders) {
        this(loader, settings, ponders, System::nanoTime);
    }

    public Session(EngineLoader loader, SearchSettings settings, boolean ponders, LongSupplier nanoTime) {
        this.loader = loader;
        this.settings = settings;
        this.ponders = ponders;
        this.random = new SplittableRandom(loader.options().seed());
        this.clocks = new Clocks(settings.gameTime(), nanoTime);
    }

    public GameCursor cursor() {
        return cursor;
    }

    /** The game up to the cursor. */
    public Game game() {
        return cursor.game();
    }

    public Position position() {
        return cursor.position();
    }

    /** Starts on another game, at its end and with fresh clocks. */
    public void begin(Game game) {
        begin(GameTree.of(game));
    }

    public void begin(GameTree game) {
        if (!mayDropGame()) {
            throw new BadInputException("the game was kept; 'save FILE.sgf' saves it whole");
        }
        saver = new GameSaver();
        savedNotes = game.root();
        cursor = GameCursor.atEndOf(game);
        studied = game.isAnnotated();
        takingBack = false;
        clocks.newGame();
        if (clocks.timesEachGame() && cursor.ply() <= cursor.line().imposedPlies()) {
            startOnClocks();
        } else if (clocks.timesEachGame()) {
            clocks.setFollowsGameRecord(false);
        }
    }

    /** Starts on the game with this number in a file. Saving to that file will replace only it. */
    public void load(Path file, long number, GameTree game) {
        begin(game);
        saver.remember(file, number, cursor.tree());
        keepAllMoves();
    }

    /** From now on, moves that are taken back still belong to this game. */
    public void keepAllMoves() {
        studied = true;
    }

    /** Saves the game as {@link GameSaver#save} does, without the moves that {@link #keptLine} leaves out. */
    public GameFormat save(Path file, Optional<GameFormat> format, Overwrite overwrite) {
        GameFormat written = saver.save(new GameCursor(keptTree(), keptLine(), cursor.ply()), file, format, overwrite);
        if (written.holds(cursor.tree())) {
            savedNotes = cursor.tree().root();
        }
        return written;
    }

    /** Sets who is asked before a game goes whose variations or comments are not saved. */
    public void askBeforeDroppingNotes(BooleanSupplier question) {
        mayDropNotes = question;
    }

    /** Asks, if the game has variations or comments that are not saved. */
    public boolean mayDropGame() {
        GameTree tree = cursor.tree();
        return !studied || !tree.isAnnotated() || tree.root().equals(savedNotes) || mayDropNotes.getAsBoolean();
    }

    /** Starts a new game from an opening that the source draws. */
    public void beginFrom(Function<RandomGenerator, Game> source) {
        begin(source.apply(random));
    }

    /** Starts a new game from where new games start: the usual board, unless {@link #setOpenings} changed that. */
    public void beginNext() {
        begin(nextOpening());
    }

    /** Draws the game that {@link #beginNext} would start. */
    public Game nextOpening() {
        return openings.apply(random);
    }

    /** For the session's random choices, which its seed makes repeatable. */
    public RandomGenerator random() {
        return random;
    }

    public void setOpenings(Function<RandomGenerator, Game> source) {
        openings = source;
    }

    /** The line to save or review: in a study, all of it, and in a game, the moves that were not taken back. */
    public Game keptLine() {
        return studied ? cursor.line() : game();
    }

    /** The same with variations and comments. */
    public GameTree keptTree() {
        return studied ? cursor.tree() : cursor.tree().endingAt(cursor.path());
    }

    /** Goes to another place in this game, which may be a new one. */
    public void moveTo(GameCursor place) {
        cursor = place;
    }

    /** The same for a user who looks around or annotates: a new move there starts a variation. */
    public void browse(GameCursor place) {
        cursor = place;
        studied = true;
        takingBack = false;
    }

    /** Rotates or mirrors the whole game. */
    public void turn(Symmetry symmetry) {
        cursor = cursor.turned(symmetry);
        clocks.turn(symmetry);
    }

    /** If a clock is running, the move's time goes into the game's record. */
    public void play(Move move) {
        advanceTo(cursor.play(move, clocks.spentIn(position())));
    }

    /** Plays all the moves or, if one is refused, none. */
    public void play(List<Move> moves) {
        advanceTo(cursor.play(moves));
    }

    /** Plays the engine's choice, and takes the time that it needed off the mover's clock. */
    public void playEngineMove(Move move, Duration thinking) {
        clocks.charge(position(), thinking, LATENCY);
        play(move);
    }

    /** Passes for a side that has no move, and returns whether it did. */
    public boolean passIfForced() {
        boolean forced = position().mustPass();
        if (forced) {
            play(Move.PASS);
        }
        return forced;
    }

    /** Goes back to where the user last had a move to choose, or to the start. Another move there replaces theirs. */
    public void undo() {
        stepToUsersChoice(-1);
        clocks.stop();
        takingBack = true;
    }

    /** Undoes or, with a positive number, redoes so many plies, whoever's turn that makes it. */
    public void step(int plies) {
        cursor = cursor.goTo(cursor.ply() + plies);
        takingBack |= plies < 0;
    }

    /** Goes forward to where the user next has a move to choose, or to the end of the line. */
    public void redo() {
        stepToUsersChoice(1);
    }

    public Mode mode() {
        return mode;
    }

    public void setMode(Mode newMode) {
        mode = newMode;
    }

    public boolean isEnginesTurn() {
        return !position().isOver() && mode.enginePlays(position().toMove());
    }

    public SearchSettings settings() {
        return settings;
    }

    public void setSettings(SearchSettings newSettings) {
        if (!newSettings.gameTime().equals(settings.gameTime())) {
            clocks.setUsersTime(newSettings.gameTime());
        }
        settings = newSettings;
    }

    public void setPonders(boolean newPonders) {
        ponders = newPonders;
    }

    /** Replaces the engine, and so empties its table, if the options differ. */
    public void setEngineOptions(EngineOptions options) {
        if (!options.equals(loader.options())) {
            EngineLoader old = loader;
            loader = EngineLoader.start(options);
            old.close();
        }
    }

    /** Waits until a move could be made on time: the engine is built, and on a short clock also compiled. */
    public void awaitReady() {
        try {
            Engine engine = engine();
            engine.awaitBook();
            if (isShort(moveLimits(game(), Duration.ZERO).time())) {
                engine.awaitWarmUp();
            }
        } catch (CompletionException _) {
            // The first search meets the same fault, and reports it.
        }
    }

    /** It reaches the engine when that is next used, as it may not be built yet. */
    public void setContempt(int newContempt) {
        contempt = newContempt;
    }

    public Clocks clocks() {
        return clocks;
    }

    /** Writes {@link Clocks#forRecord} into this game, which is then played on those clocks, or on none. */
    public void startOnClocks() {
        clocks.setFollowsGameRecord(clocks.forRecord().isPresent());
        Clock clock = clocks.forRecord().orElse(null);
        cursor = cursor.withInfo(info -> info.withClocks(clock, clock));
    }

    /** Plays this game and each new one on these clocks, or on none. A game that is loaded or pasted has none running. */
    public void playOnClocks(Optional<Clock> clock) {
        clocks.setForEachGame(clock);
        settings = new SearchSettings(settings.level(), settings.moveTime(), Optional.empty(), settings.window());
        startOnClocks();
    }

    /** Starts the clock of the side to move, if the game is played on clocks. A person's first move is free. */
    public void runClock() {
        if (isEnginesTurn() || cursor.ply() > cursor.line().imposedPlies()) {
            clocks.start(position());
        }
    }

    /** Ends the game if the running clock is at zero, and returns whether it did. It can be played on, without clocks. */
    public boolean endIfOutOfTime() {
        Color side = position().toMove();
        boolean out =
                clocks.isRunningIn(position()) && clocks.left(cursor, side).equals(Optional.of(Duration.ZERO));
        if (out) {
            clocks.setFollowsGameRecord(false);
            cursor = cursor.withResult(Result.wonBy(side.opponent(), Result.Ending.TIMEOUT));
        }
        return out;
    }

    /** The limits for the next move of {@code game}, by the settings and the clocks, once {@code lost} has gone. */
    public Limits moveLimits(Game game, Duration lost) {
        return clocks.limits(game, settings, lost);
    }

    public EngineOptions engineOptions() {
        return loader.options();
    }

    /** Waits until the engine is built. */
    public Engine engine() {
        return withContempt(loader.await());
    }

    /** The same, but throws {@link CancellationException} if stopped first. */
    public Engine engineUnless(StopSignal stop) {
        return withContempt(loader.awaitUnless(stop));
    }

    /**
     * Has the engine pick the next move of an unfinished game, without playing it.
     *
     * @param waited the time since the move was asked for, read once the engine is ready
     */
    public SearchResult chooseMove(
            Game game, Supplier<Duration> waited, StopSignal stop, Consumer<SearchResult> progress) {
        return chooseMove(game.position(), () -> moveLimits(game, waited.get()), stop, progress);
    }

    /** The same for a search on another thread, whose limits were taken from {@link #moveLimits} beforehand. */
    public SearchResult chooseMove(
            Position position, Supplier<Limits> limits, StopSignal stop, Consumer<SearchResult> progress) {
        Engine engine = engine();
        engine.awaitBook();
        SearchResult result = engine.chooseMove(position, limits.get(), stop, progress);
        awaitingReply = position.play(result.lines().getFirst().move());
        return result;
    }

    /** The best {@code count} moves by the user's settings, from the book where it has them. */
    public Advice hint(int count, StopSignal stop, Consumer<Advice> progress) {
        int lines = checkHintCount(count);
        return engineUnless(stop).hint(position(), settings.offTheClock(), lines, stop, progress);
    }

    /** The same by a search alone, with these limits. */
    public Advice hintBySearch(int count, Limits limits, StopSignal stop, Consumer<Advice> progress) {
        int lines = checkHintCount(count);
        return engineUnless(stop).hintBySearch(position(), limits, lines, stop, progress);
    }

    /** Waits for the next command, searching on the opponent's time if that was asked for. */
    public <T, E extends Exception> T whilePondering(InputWait<T, E> input) throws E {
        Position position = position();
        if (!ponders || !position.equals(awaitingReply) || position.isOver()) {
            return input.await();
        }
        StopSignal stop = new StopSignal();
        CompletableFuture<Void> search = CompletableFuture.runAsync(
                () -> engine().search(position, Limits.ofLevel(Limits.MAX_LEVEL), 1, stop, _ -> {}),
                task -> Thread.ofPlatform().daemon().name("ponder").start(task));
        try {
            return input.await();
        } finally {
            stop.stop();
            search.join();
        }
    }

    @Override
    public void close() {
        loader.close();
    }

    /** A move that replaces the main one leaves that as a variation. */
    private void advanceTo(GameCursor place) {
        boolean replaces = takingBack
                && cursor.canGoForward()
                && cursor.continuations()
                        .getFirst()
                        .equals(cursor.line().moves().get(cursor.ply()));
        cursor = replaces ? place.promoteFrom(cursor.ply()) : place;
    }

    private void stepToUsersChoice(int step) {
        do {
            cursor = cursor.goTo(cursor.ply() + step);
        } while (cursor.canGoBack() && cursor.canGoForward() && !isUsersChoice());
    }

    /** When the engine plays both sides, the user steps through each of its moves. */
    private boolean isUsersChoice() {
        return !position().mustPass() && (mode == Mode.BOTH || !isEnginesTurn());
    }

    private boolean isShort(TimeControl control) {
        int ownMoves = position().empties() / 2 + 1;
        Duration share = switch (control) {
            case TimeControl.Unlimited() -> SHORT_MOVE;
            case TimeControl.PerMove(Duration time) -> time;
            case TimeControl.WholeGame(Duration left, Duration increment) ->
                left.dividedBy(ownMoves).plus(increment);
            case TimeControl.Period(Duration left, int moves) -> left.dividedBy(moves);
        };
        return share.compareTo(SHORT_MOVE) < 0;
    }

    private Engine withContempt(Engine engine) {
        engine.setContempt(contempt);
        return engine;
    }

    private static int checkHintCount(int count) {
        return Math.min(Require.atLeast("the number of hints", count, 1), Long.SIZE);
    }
}
