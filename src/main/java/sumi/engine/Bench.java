package sumi.engine;

import java.time.Duration;
import sumi.board.Kernels;
import sumi.board.Position;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/** A fixed one-thread search whose node count is the build's signature. */
public record Bench(long nodes, Duration elapsed, String kernel) {
    /** Runs with the weights of {@code options}; the threads and the table size are fixed. */
    public static Bench run(EngineOptions options) {
        try (Engine engine = new Engine(new EngineOptions(1, 64, options.weights(), 0))) {
            SearchResult result = engine.search(Position.START, Limits.ofLevel(14), 1, new StopSignal(), _ -> {});
            return new Bench(result.nodes(), result.elapsed(), Kernels.name());
        }
    }
}
