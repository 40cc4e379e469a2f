package sumi.search;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sumi.board.Position;
import sumi.board.Positions;

/** Nodes a second. With {@code -prof gc} it shows that a search allocates by the pass, not by the node. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(iterations = 3, time = 1, timeUnit = TimeUnit.SECONDS)
@Fork(1)
public class SearchBenchmark {
    private static final Position MIDGAME = Positions.playedOut(1, 40);
    private static final Position ENDGAME = Positions.playedOut(1, 21);

    private final Searcher searcher = Searchers.create(1 << 23, 1);

    @State(Scope.Thread)
    @AuxCounters
    public static class Counter {
        public long nodes;
    }

    @Benchmark
    public void midgame(Counter counter) {
        searcher.clear();
        counter.nodes += Searchers.search(searcher, MIDGAME, 18, 1).nodes();
    }

    @Benchmark
    public void endgame(Counter counter) {
        searcher.clear();
        counter.nodes += Searchers.solve(searcher, ENDGAME, SolveMode.BEST_MOVE).nodes();
    }
}
