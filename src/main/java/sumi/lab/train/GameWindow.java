package sumi.lab.train;

import java.util.List;
import java.util.random.RandomGenerator;

/** The games that a round fits to. It draws them in a random order, and none again until all have had their turn. */
final class GameWindow {
    private final List<GameBatch> batches;
    private final double lambda;

    /** Each holds a batch's number above a game's. */
    private final long[] games;

    private int undrawn;

    GameWindow(List<GameBatch> batches, double lambda) {
        this.batches = batches;
        this.lambda = lambda;
        games = new long[batches.stream().mapToInt(GameBatch::games).sum()];
        for (int batch = 0; batch < batches.size(); batch++) {
            for (int game = 0; game < batches.get(batch).games(); game++) {
                games[undrawn++] = (long) batch << Integer.SIZE | game;
            }
        }
    }

    boolean isEmpty() {
        return games.length == 0;
    }

    /** Replaces {@code samples} with at least {@code count} others, shuffled so that a game's positions lie far apart. */
    void draw(int count, Samples samples, RandomGenerator random) {
        samples.clear();
        while (samples.size() < count) {
            undrawn = undrawn == 0 ? games.length : undrawn;
            int chosen = random.nextInt(undrawn--);
            long game = games[chosen];
            games[chosen] = games[undrawn];
            games[undrawn] = game;
            batches.get((int) (game >>> Integer.SIZE)).unpack((int) game, lambda, samples);
        }
        samples.shuffle(random);
    }
}
