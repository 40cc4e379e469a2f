package sumi.lab.train;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The games that a round fits to. It draws them in a random order, and none again until all have had their turn. */
final class GameWindow {
    /** One game in this many is never drawn, so that it can show how well the fit does on games that it has not seen. */
    private static final int HELD_OUT_EVERY = 64;

    private static final int ENOUGH_HELD_OUT = 200_000;

    private final List<GameBatch> batches;
    private final double lambda;

    /** Each holds a batch's number above a game's. */
    private final long[] games;

    private int undrawn;

    GameWindow(List<GameBatch> batches, double lambda) {
        this.batches = batches;
        this.lambda = lambda;
        games = IntStream.range(0, batches.size())
                .boxed()
                .flatMapToLong(batch -> LongStream.range(0, batches.get(batch).games())
                        .filter(game -> game % HELD_OUT_EVERY != 0)
                        .map(game -> (long) batch << Integer.SIZE | game))
                .toArray();
    }

    /** Positions from the games that are never drawn, the latest first. */
    Samples heldOut() {
        Samples samples = new Samples();
        for (GameBatch batch : batches.reversed()) {
            for (int game = 0; game < batch.games() && samples.size() < ENOUGH_HELD_OUT; game += HELD_OUT_EVERY) {
                batch.unpack(game, lambda, samples);
            }
        }
        return samples;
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
