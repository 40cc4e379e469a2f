package sumi.lab.train;

import java.util.List;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import sumi.board.Bitboards;
import sumi.eval.Features;
import sumi.eval.Network;
import sumi.eval.Score;

/** One round's stochastic gradient descent, with a learning rate that falls to nothing. */
final class Fit {
    /** Drawing several samples before using any lets their cache misses overlap. */
    private static final int DRAW = 16;

    private static final float LABEL_UNIT = Score.DISC * Network.OUTPUT_DISCS;

    private final Backpropagation descent;
    private final Samples[] batches;
    private final Features features = new Features();
    private final long[] boards = new long[2 * DRAW];
    private final int[] labels = new int[DRAW];
    private final int[][] rows = new int[DRAW][Features.INPUTS];
    private double totalError;
    private long count;

    Fit(Model model, List<Samples> batches) {
        this.descent = new Backpropagation(model);
        this.batches = batches.stream().filter(batch -> batch.size() > 0).toArray(Samples[]::new);
    }

    void run(long steps, double rate, RandomGenerator random) {
        while (count < steps && batches.length > 0) {
            draw(random);
            learn((float) (rate * (steps - count) / steps));
        }
    }

    /** The mean absolute error in discs, of each sample just before it was learnt from. */
    OptionalDouble meanError() {
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(totalError / count * Network.OUTPUT_DISCS);
    }

    private void draw(RandomGenerator random) {
        for (int i = 0; i < DRAW; i++) {
            Samples batch = batches[below(batches.length, random)];
            int index = below(batch.size(), random);
            boards[2 * i] = batch.player(index);
            boards[2 * i + 1] = batch.opponent(index);
            labels[i] = batch.label(index);
        }
        for (int i = 0; i < DRAW; i++) {
            features.distinctRows(boards[2 * i], boards[2 * i + 1], rows[i]);
        }
    }

    private void learn(float rate) {
        for (int i = 0; i < DRAW; i++) {
            int empties = Bitboards.empties(boards[2 * i], boards[2 * i + 1]);
            totalError += Math.abs(descent.step(rows[i], empties, labels[i] / LABEL_UNIT, rate));
        }
        count += DRAW;
    }

    private static int below(int bound, RandomGenerator random) {
        return (int) Math.unsignedMultiplyHigh(random.nextLong(), bound);
    }
}
