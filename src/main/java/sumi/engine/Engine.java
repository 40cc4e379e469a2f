package sumi.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.SearchError;
import sumi.eval.Weights;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.ScoreWindow;
import sumi.search.SearchResult;
import sumi.search.Searcher;
import sumi.search.SolveMode;
import sumi.search.StopSignal;
import sumi.search.TranspositionTable;

/**
 * The one door to the search and the book. It knows no game, only positions, and runs one search at a time, on the
 * caller's thread. Only {@link #chooseMove} and {@link #hint} look into the book.
 *
 * <p>A stopped search returns the best it has, which always holds a legal move unless the game is over.
 */
public final class Engine implements AutoCloseable {
    /** By how many discs level 0 typically misjudges a move. */
    private static final double BEGINNER_ERROR = 10;

    /** Enough to show a forced move's score, at no cost to the clock. */
    private static final int FORCED_MOVE_LEVEL = 4;

    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(8);

    private final EngineOptions options;
    private final Weights weights;
    private final Searcher searcher;
    private final Evaluator evaluator;
    private final RandomGenerator random;
    private final EngineBook book;
    private final Mistakes mistakes;
    private final StopSignal endOfWarmUp = new StopSignal();
    private volatile @Nullable Thread warmUp;

    public Engine(EngineOptions options) {
        Path weightsFile = options.weights();
        this.options = options;
        weights = weightsFile == null ? Weights.bundled() : Weights.read(weightsFile);
        searcher =
                new Searcher(weights, TranspositionTable.ofMegabytes(options.hashMegabytes()), options.searchThreads());
        evaluator = new Evaluator(weights.network());
        random = new SplittableRandom(options.seed());
        book = new EngineBook(options.book());
        mistakes = new Mistakes(searcher, random, options.mistakes());
    }

    public EngineOptions options() {
        return options;
    }

    /** Picks a move to play in a game, saving the clock where it can: a forced or book move comes back at once. */
    public SearchResult chooseMove(Position position, Limits limits, StopSignal stop, Consumer<SearchResult> progress) {
        if (mistakes.discsPerMove() > 0 && position.mobility() != 0) {
            endOfWarmUp.stop();
            return mistakes.choose(position, limits.time(), stop);
        }
        if (position.legalMoves().size() <= 1) {
            Limits quick = new Limits(Math.min(limits.level(), FORCED_MOVE_LEVEL), limits.time(), limits.window());
            return search(position, quick, 1, stop, progress);
        }
        if (limits.level() == 0) {
            return misjudge(search(position, limits, Integer.MAX_VALUE, stop, _ -> {}));
        }
        return book.choose(position, random).orElseGet(() -> search(position, limits, 1, stop, progress));
    }

    /** The best {@code count} moves: the book's, and as many more from a search as it takes. */
    public Advice hint(Position position, Limits limits, int count, StopSignal stop, Consumer<Advice> progress) {
        Optional<Advice> fromBook = book.advise(position, count);
        if (fromBook.isEmpty()) {
            return hintBySearch(position, limits, count, stop, progress);
        }
        Advice known = fromBook.get();
        Set<Move> skipped = known.bookGames().keySet();
        int missing = Math.min(count, position.legalMoves().size()) - skipped.size();
        if (missing == 0) {
            return known;
        }
        endOfWarmUp.stop();
        return known.with(searcher.searchOthers(
                position, skipped, limits, missing, stop, sofar -> progress.accept(known.with(sofar))));
    }

    /** The same without the book. */
    public Advice hintBySearch(
            Position position, Limits limits, int count, StopSignal stop, Consumer<Advice> progress) {
        return Advice.searched(search(position, limits, count, stop, sofar -> progress.accept(Advice.searched(sofar))));
    }

    /** All that the book has for a position, without a search. */
    public Optional<Advice> bookMoves(Position position) {
        return book.advise(position, Integer.MAX_VALUE);
    }

    /** The book as it is played from, with what was learned. Any thread may read it. */
    public Book book() {
        return book.played();
    }

    /** Searches a game's positions at the book's level, and adds them to the user's own book. */
    public void learn(List<Position> game) {
        endOfWarmUp.stop();
        book.learn(game, searcher);
    }

    /** Makes the book's proved draws count as the narrowest of wins: for Black if positive, for White if negative. */
    public void setContempt(int contempt) {
        book.setDrawForBlack(Integer.signum(contempt));
    }

    /** How many discs a move {@link #chooseMove} gives away on purpose. */
    public double mistakes() {
        return mistakes.discsPerMove();
    }

    /** Any thread may call it. */
    public void setMistakes(double discsPerMove) {
        mistakes.setDiscsPerMove(discsPerMove);
    }

    /** Finds the best {@code lines} moves, and reports them to {@code progress} at each depth. */
    public SearchResult search(
            Position position, Limits limits, int lines, StopSignal stop, Consumer<SearchResult> progress) {
        endOfWarmUp.stop();
        return searcher.search(position, limits, lines, stop, progress);
    }

    /** Searches to the end of the game. The result is exact unless it was stopped. */
    public SearchResult solve(Position position, SolveMode mode, StopSignal stop, Consumer<SearchResult> progress) {
        endOfWarmUp.stop();
        return searcher.solve(position, mode, stop, progress);
    }

    /** The same, but a score at either end of the window means "this, or beyond". */
    public SearchResult solveWithin(
            Position position, ScoreWindow window, StopSignal stop, Consumer<SearchResult> progress) {
        endOfWarmUp.stop();
        return searcher.solveWithin(position, window, stop, progress);
    }

    /** The static evaluation, in discs for the side to move. */
    public double evaluate(Position position) {
        evaluator.set(position.player(), position.opponent());
        return Score.toDiscs(evaluator.evaluate(position.player(), position.opponent()));
    }

    /** How far this engine's searches err. */
    public SearchError searchError() {
        return weights.searchError();
    }

    /** Forgets earlier searches. */
    public void clearTable() {
        searcher.clear();
    }

    /** Waits a moment for the fastest kernels, which pays before work of a second or more. */
    public void prepareForLongJob() {
        Searcher.upgradeKernels(weights).finishNow();
    }

    /** Starts reading the book and compiling the hot code in the background, so that the first timed move is quick. */
    public void warmUp() {
        Thread.ofPlatform().name("book").daemon().start(book::prepare);
        warmUp = WarmUp.start(weights, endOfWarmUp);
    }

    /** Returns once the hot code is compiled, or after a few seconds on a machine that is too busy for that. */
    public void awaitWarmUp() {
        try {
            if (warmUp != null && !warmUp.join(LONGEST_WARM_UP)) {
                endOfWarmUp.stop();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns once the book is read, for a caller that takes the wait off its clock before it asks for a move. */
    public void awaitBook() {
        book.prepare();
    }

    @Override
    public void close() {
        endOfWarmUp.stop();
        searcher.close();
    }

    private SearchResult misjudge(SearchResult all) {
        record Guess(Line line, double score) {}
        Line chosen = all.lines().stream()
                .map(line -> new Guess(line, random.nextGaussian(line.score(), BEGINNER_ERROR)))
                .max(Comparator.comparingDouble(Guess::score))
                .orElseThrow()
                .line();
        return new SearchResult(List.of(chosen), chosen.score(), false, all.nodes(), all.elapsed());
    }
}
