package sumi.engine;

import sumi.board.Position;
import sumi.eval.Weights;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.StopSignal;
import sumi.search.TranspositionTable;

/** Vector code crawls until the JIT has compiled it. A game played while the engine is idle gets that done. */
final class WarmUp {
    private static final Limits LIMITS = Limits.ofLevel(11);

    /** Late enough to have run every rung of the solver. */
    private static final int LAST_EMPTIES = 16;

    private WarmUp() {}

    static void start(Weights weights, StopSignal stop) {
        Thread.ofPlatform().name("warm-up").daemon().start(() -> play(weights, stop));
    }

    private static void play(Weights weights, StopSignal stop) {
        try (Searcher searcher = new Searcher(weights, TranspositionTable.ofMegabytes(1), 1)) {
            Position position = Position.START;
            while (!stop.isStopped() && !position.isOver() && position.empties() >= LAST_EMPTIES) {
                var result = searcher.search(position, LIMITS, 1, stop, _ -> {});
                position = position.play(result.lines().getFirst().move());
            }
        }
    }
}
