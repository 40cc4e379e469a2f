package sumi.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Kernels;
import sumi.board.Perft;
import sumi.board.Position;
import sumi.io.BadInputException;
import sumi.io.Progress;

@Command(name = "perft", description = "Count the leaves of the game tree. A pass is a ply; a finished game is a leaf.")
final class PerftCommand implements Callable<Integer> {
    /** The tree is cut this far down into parts for the threads and the progress line. */
    private static final int MAX_SPLIT_DEPTH = 4;
    /** Shallower parts would cost more to hand out than to count. */
    private static final int MIN_PART_DEPTH = 6;

    @Parameters(paramLabel = "DEPTH", description = "How many plies deep.")
    private int depth;

    @Option(names = "--board", paramLabel = "BOARD", description = "Start here: 64 cells and the side to move.")
    private @Nullable String board;

    @Option(names = "--reference", description = "Count on the array board instead of the bitboards.")
    private boolean reference;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        if (depth < 0) {
            throw new BadInputException("the depth must be 0 or more, not " + depth);
        }
        Position start = board == null ? Position.START : Position.parse(board);
        String kernel = reference ? "array" : Kernels.name();
        int threads = engine.threads();
        long startNanos = System.nanoTime();
        long leaves = count(start, threads);
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        if (output.json()) {
            JsonOutput.print(
                    output.streams(),
                    json -> json.put("depth", depth)
                            .put("leaves", leaves)
                            .putSeconds("seconds", elapsed)
                            .put("kernel", kernel)
                            .put("threads", threads));
        } else {
            output.streams()
                    .out()
                    .println("perft " + depth + ": " + Figures.speed(leaves, "leaves", elapsed) + ", " + kernel + ", "
                            + Figures.count(threads, "thread"));
        }
        return ExitStatus.SUCCESS;
    }

    private long count(Position start, int threads) throws InterruptedException, ExecutionException {
        int split = Math.clamp(depth - MIN_PART_DEPTH, 0, MAX_SPLIT_DEPTH);
        try (Progress progress = Progress.onStderr();
                ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            List<Future<Long>> parts = new ArrayList<>();
            for (Position position : positionsAfter(start, split)) {
                parts.add(pool.submit(() -> reference
                        ? Perft.countOnArray(position, depth - split, () -> false)
                        : Perft.count(position, depth - split, () -> false)));
            }
            long leaves = 0;
            for (int done = 0; done < parts.size(); done++) {
                progress.update("counting: " + 100 * done / parts.size() + "%");
                leaves += parts.get(done).get();
            }
            return leaves;
        }
    }

    /** A game that ends on the way is among them, to be counted as its one leaf. */
    private static List<Position> positionsAfter(Position position, int plies) {
        if (plies == 0 || position.isOver()) {
            return List.of(position);
        }
        return position.legalMoves().stream()
                .flatMap(move -> positionsAfter(position.play(move), plies - 1).stream())
                .toList();
    }
}
