package sumi.analysis;

import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/**
 * A position's score for the side to move.
 *
 * @param move the best one, if there was a search
 * @param nodes of that search
 */
public record Estimate(Position position, double score, boolean exact, Optional<Move> move, long nodes) {
    /** By a search within {@code limits} or, with none, by the static evaluation. */
    public static Estimate of(
            Position position,
            Engine engine,
            Optional<Limits> limits,
            StopSignal stop,
            Consumer<SearchResult> progress) {
        if (position.isOver()) {
            return new Estimate(position, position.finalScore(), true, Optional.empty(), 0);
        }
        if (limits.isEmpty()) {
            return new Estimate(position, engine.evaluate(position), false, Optional.empty(), 0);
        }
        SearchResult result = engine.search(position, limits.get(), 1, stop, progress);
        return new Estimate(
                position, result.score(), result.exact(), result.best().map(Line::move), result.nodes());
    }
}
