package sumi.puzzle.just10;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/** Looks for the moves that clear the most cells. Each thread anneals a solution of its own, and the best one wins. */
public final class FruitBox {
    public static final GridFormat FORMAT =
            new GridFormat(cell -> NumberCells.parse(cell, 0, 9, 0), "a digit or a dot", Long.SIZE, Long.SIZE);

    /** Moves in the order of play, after which no move is left. */
    public record Clearance(List<Rectangle> moves, int cleared) {}

    private FruitBox() {}

    /** The board that a move leaves. */
    public static Grid play(Grid board, Rectangle move) {
        return Grid.of(
                board.rows(), board.columns(), (row, column) -> move.contains(row, column) ? 0 : board.at(row, column));
    }

    /** Once stopped, returns the best that it has found. */
    public static Clearance solve(Grid board, Duration time, int threads, long seed, BooleanSupplier stopped) {
        long deadline = System.nanoTime() + time.toNanos();
        DoubleSupplier timeLeft =
                () -> stopped.getAsBoolean() ? 0 : (double) (deadline - System.nanoTime()) / time.toNanos();
        SplittableRandom seeds = new SplittableRandom(seed);
        List<CompletableFuture<FruitLine>> results = new ArrayList<>();
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            for (int i = 0; i < threads; i++) {
                SplittableRandom random = seeds.split();
                results.add(CompletableFuture.supplyAsync(() -> new FruitAnnealer(board, random).run(timeLeft), pool));
            }
        }
        FruitLine best = results.stream()
                .map(CompletableFuture::join)
                .min(Comparator.comparingInt(FruitLine::cellsLeft))
                .orElseThrow();
        return new Clearance(
                best.moves().stream().map(FruitMove::toRectangle).toList(),
                FruitLine.start(board).cellsLeft() - best.cellsLeft());
    }
}
