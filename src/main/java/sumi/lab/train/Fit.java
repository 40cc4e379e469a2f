package sumi.lab.train;

import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import sumi.board.Bitboards;
import sumi.eval.Features;
import sumi.eval.Network;
import sumi.eval.Score;

/** One round's stochastic gradient descent, with a learning rate that falls to nothing. */
final class Fit {
    /** Positions are unpacked this many at a time, so that the window stays packed. */
    private static final int SHUFFLED_TOGETHER = 2_000_000;

    private static final float LABEL_UNIT = Score.DISC * Network.OUTPUT_DISCS;

    private final Backpropagation descent;
    private final GameWindow window;
    private final Features features = new Features();
    private final int[] rows = new int[Features.INPUTS];
    private double totalError;
    private long count;

    Fit(Model model, GameWindow window) {
        this.descent = new Backpropagation(model);
        this.window = window;
    }

    void run(long steps, double rate, RandomGenerator random) {
        Samples samples = new Samples();
        while (count < steps && !window.isEmpty()) {
            int drawn = (int) Math.min(SHUFFLED_TOGETHER, steps - count);
            window.draw(drawn, samples, random);
            for (int index = 0; index < drawn; index++, count++) {
                learn(samples, index, (float) (rate * (steps - count) / steps));
            }
        }
    }

    /** The mean absolute error in discs, of each sample just before it was learnt from. */
    OptionalDouble meanError() {
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(totalError / count * Network.OUTPUT_DISCS);
    }

    private void learn(Samples samples, int index, float rate) {
        long player = samples.player(index);
        long opponent = samples.opponent(index);
        features.distinctRows(player, opponent, rows);
        float label = samples.label(index) / LABEL_UNIT;
        totalError += Math.abs(descent.step(rows, Bitboards.empties(player, opponent), label, rate));
    }
}
