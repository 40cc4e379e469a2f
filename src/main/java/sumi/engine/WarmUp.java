package sumi.engine;

import sumi.board.KernelUpgrade;
import sumi.board.Position;
import sumi.eval.Weights;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.StopSignal;
import sumi.search.TranspositionTable;

/** The search is slow until the JIT has compiled it. A game played while the engine is idle gets that done. */
final class WarmUp {
    private static final Limits LIMITS = Limits.ofLevel(11);

    /** Late enough to have run every rung of the solver. */
    private static final int LAST_EMPTIES = 16;

    private WarmUp() {}

    /** Returns its thread after a first small search, which loads the classes, and no signal can stop it meanwhile. */
    static Thread start(Weights weights, StopSignal stop) {
        Searcher searcher = new Searcher(weights, TranspositionTable.ofMegabytes(1), 1);
        searcher.search(Position.START, Limits.ofLevel(3), 1, stop, _ -> {});
        KernelUpgrade upgrade = Searcher.upgradeKernels(weights);
        return Thread.ofPlatform().name("warm-up").daemon().start(() -> play(searcher, upgrade, stop));
    }

    private static void play(Searcher searcher, KernelUpgrade upgrade, StopSignal stop) {
        try (searcher) {
            // A change of kernel throws the compiled search away.
            upgrade.join();
            Position position = Position.START;
            while (!stop.isStopped() && !position.isOver() && position.empties() >= LAST_EMPTIES) {
                var result = searcher.search(position, LIMITS, 1, stop, _ -> {});
                position = position.play(result.lines().getFirst().move());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
