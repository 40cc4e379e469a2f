package sumi.puzzle.just10;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import sumi.puzzle.grid.Grid;

/**
 * Improves a solution by taking back the moves in one part of the board and playing the rest afresh.
 *
 * <p>Far-apart moves hardly affect each other, so replaying one part at a time gains much more than a wider beam does.
 * Early on it also accepts a slightly worse solution, to get out of dead ends.
 */
final class FruitAnnealer {
    /** How many cells worse an accepted solution is, on average. It falls to zero as the time runs out. */
    private static final double START_TEMPERATURE = 0.8;

    private static final int MAX_RADIUS = 2;

    private final Grid board;
    private final FruitLine start;
    private final RandomGenerator random;
    private final FruitBeam beam;

    FruitAnnealer(Grid board, RandomGenerator random) {
        this.board = board;
        this.start = FruitLine.start(board);
        this.random = random;
        this.beam = new FruitBeam(board, random);
    }

    /** Searches until {@code timeLeft} has fallen from 1 to 0, or the solution is known to be the best. */
    FruitLine run(DoubleSupplier timeLeft) {
        BooleanSupplier outOfTime = () -> timeLeft.getAsDouble() <= 0;
        FruitLine current = beam.complete(start, outOfTime);
        if (beam.wasExhaustive()) {
            return current;
        }
        FruitLine best = current;
        while (best.cellsLeft() > 0 && !outOfTime.getAsBoolean()) {
            FruitLine next = beam.complete(withoutPatch(current), outOfTime);
            double tolerance = START_TEMPERATURE * timeLeft.getAsDouble() * random.nextExponential();
            if (next.cellsLeft() <= current.cellsLeft() + tolerance) {
                current = next;
            }
            if (next.cellsLeft() < best.cellsLeft()) {
                best = next;
            }
        }
        return best;
    }

    /** Drops the moves that touch a random patch, and each later move that needed their cells gone. */
    private FruitLine withoutPatch(FruitLine line) {
        long[] blocked = randomPatch();
        FruitLine kept = start;
        for (int move : line.moves()) {
            long columns = FruitMove.columns(move);
            boolean dropped = false;
            for (int row = FruitMove.top(move); row <= FruitMove.bottom(move); row++) {
                dropped |= (blocked[row] & columns) != 0;
            }
            if (dropped) {
                for (int row = FruitMove.top(move); row <= FruitMove.bottom(move); row++) {
                    blocked[row] |= kept.position[row] & columns;
                }
            } else {
                kept = kept.then(move);
            }
        }
        return kept;
    }

    private long[] randomPatch() {
        int radius = random.nextInt(1, MAX_RADIUS + 1);
        int row = random.nextInt(board.rows());
        int column = random.nextInt(board.columns());
        int patch = FruitMove.of(
                Math.max(row - radius, 0),
                Math.max(column - radius, 0),
                Math.min(row + radius, board.rows() - 1),
                Math.min(column + radius, board.columns() - 1));
        long[] cells = new long[board.rows()];
        Arrays.fill(cells, FruitMove.top(patch), FruitMove.bottom(patch) + 1, FruitMove.columns(patch));
        return cells;
    }
}
