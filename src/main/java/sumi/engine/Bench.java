package sumi.engine;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import sumi.board.Kernels;
import sumi.board.Move;
import sumi.board.Position;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

/** A fixed one-thread search whose node count is the build's signature. */
public record Bench(long nodes, Duration elapsed, String kernel) {
    private static final int GAMES = 2;
    private static final int RANDOM_PLIES = 6;
    private static final int HASH_MEGABYTES = 64;
    private static final Limits LIMITS = Limits.ofLevel(15);

    /** Plays a few whole games with the weights of {@code options}; the threads and the table size are fixed. */
    public static Bench run(EngineOptions options) {
        // Random's sequence is fixed by its specification, so every JVM gets the same games.
        Random random = new Random(1);
        long nodes = 0;
        Duration elapsed = Duration.ZERO;
        try (Engine engine = new Engine(new EngineOptions(1, HASH_MEGABYTES, options.weights(), 0))) {
            engine.prepareForLongJob();
            for (int game = 0; game < GAMES; game++) {
                for (Position position = opening(random); !position.isOver(); ) {
                    SearchResult result = engine.search(position, LIMITS, 1, new StopSignal(), _ -> {});
                    nodes += result.nodes();
                    elapsed = elapsed.plus(result.elapsed());
                    position = position.play(result.lines().getFirst().move());
                }
            }
        }
        return new Bench(nodes, elapsed, Kernels.name());
    }

    private static Position opening(Random random) {
        Position position = Position.START;
        for (int ply = 0; ply < RANDOM_PLIES; ply++) {
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }
}
