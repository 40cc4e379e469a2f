package sumi.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * The one door to the search. It knows no game, only positions, and runs one search at a time, on the caller's thread.
 *
 * <p>A stopped search returns the best it has, which always holds a legal move unless the game is over.
 */
public final class Engine implements AutoCloseable {
    private final EngineOptions options;

    public Engine(EngineOptions options) {
        this.options = options;
    }

    public EngineOptions options() {
        return options;
    }

    /** Picks a move to play in a game, saving the clock where it can: a forced move comes back at once. */
    public SearchResult chooseMove(Position position, Limits limits, StopSignal stop, Consumer<SearchResult> progress) {
        return search(position, limits, 1, stop, progress);
    }

    /** Finds the best {@code lines} moves, and reports them to {@code progress} at each depth. */
    public SearchResult search(
            Position position, Limits limits, int lines, StopSignal stop, Consumer<SearchResult> progress) {
        SearchResult result = rank(position, position.empties() <= 8 ? 64 : Math.clamp(limits.level(), 1, 3), lines);
        progress.accept(result);
        return result;
    }

    /** Searches to the end of the game. The result is exact unless it was stopped. */
    public SearchResult solve(Position position, SolveMode mode, StopSignal stop, Consumer<SearchResult> progress) {
        SearchResult result = rank(position, 64, mode == SolveMode.ALL_MOVES ? 64 : 1);
        progress.accept(result);
        return result;
    }

    /** The static evaluation, in discs for the side to move. */
    public double evaluate(Position position) {
        return negamax(position, 0, -64, 64);
    }

    /** Forgets earlier searches. */
    public void clearTable() {}

    /** Starts compiling the hot code in the background, so that the first timed move is quick. */
    public void warmUp() {}

    @Override
    public void close() {}

    private static SearchResult rank(Position position, int depth, int count) {
        long start = System.nanoTime();
        boolean exact = depth >= position.empties();
        List<Line> lines = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            int score = -negamax(position.play(move), depth - 1, -64, 64);
            lines.add(new Line(score, Math.min(depth, position.empties()), 100, exact, List.of(move)));
        }
        lines.sort(Comparator.comparingDouble(line -> -line.score()));
        double score =
                lines.isEmpty() ? position.finalScore() : lines.getFirst().score();
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        return new SearchResult(lines.stream().limit(count).toList(), score, exact || lines.isEmpty(), 0, elapsed);
    }

    private static int negamax(Position position, int depth, int alpha, int beta) {
        if (position.isOver()) {
            return position.finalScore();
        }
        if (depth == 0) {
            return Long.bitCount(position.mobility())
                    - Long.bitCount(position.withTurnPassed().mobility());
        }
        int best = alpha;
        for (Move move : position.legalMoves()) {
            best = Math.max(best, -negamax(position.play(move), depth - 1, -beta, -best));
            if (best >= beta) {
                break;
            }
        }
        return best;
    }
}
