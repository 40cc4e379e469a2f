package sumi.lab.train;

import static sumi.eval.Network.HEADS;
import static sumi.eval.Network.HEAD_SIZE;
import static sumi.eval.Network.WIDTH;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.eval.Features;
import sumi.eval.Network;

/**
 * The {@link Network} in floats, as it is trained. Lane i is multiplied with lane i + {@link Network#PRODUCTS} here, which
 * suits float vectors; the {@link Quantiser} makes them neighbours.
 */
final class Model {
    /** Puts the first row on a cache line, as in the network. */
    static final int PADDING = 12;

    /** Where a group's sum saturates. */
    static final float GROUP_LIMIT = (float) Byte.MAX_VALUE / Network.SUM_ONE;

    /** A group starts a little above zero, where it passes gradients on. */
    private static final float INITIAL_GROUP_SUM = 0.08f;

    final float[] rows = new float[PADDING + Features.DISTINCT_ROWS * WIDTH];

    /** By row, from 1 down towards 0 as the row is used: a rare one must learn from few samples. */
    final float[] rateScales = new float[Features.DISTINCT_ROWS];

    final float[] biases = new float[Network.PHASES * WIDTH];
    final float[] heads = new float[HEADS * HEAD_SIZE];

    static Model untrained(RandomGenerator random) {
        Model model = new Model();
        for (int i = PADDING; i < model.rows.length; i++) {
            model.rows[i] = (float) random.nextGaussian(INITIAL_GROUP_SUM / Features.MEMBERS, 0.003);
        }
        Arrays.fill(model.rateScales, 1);
        Arrays.fill(model.biases, 0.5f - INITIAL_GROUP_SUM * Features.GROUPS);
        for (int i = 0; i < Network.UNIT_BIASES; i++) {
            model.heads[i] = (float) random.nextGaussian(0, 0.3);
        }
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            model.heads[Network.UNIT_BIASES + unit] = 0.2f;
            model.heads[Network.UNIT_WEIGHTS + unit] = unit % 2 == 0 ? 0.5f : -0.5f;
        }
        // Equal heads want the same things of the rows that they share.
        for (int head = 1; head < HEADS; head++) {
            System.arraycopy(model.heads, 0, model.heads, head * HEAD_SIZE, HEAD_SIZE);
        }
        return model;
    }

    /** Raises the mover's score in every position of a stage of the game. */
    void addToScores(int stage, double discs) {
        for (int head = 2 * stage; head < 2 * stage + 2; head++) {
            heads[head * HEAD_SIZE + Network.OUTPUT_BIAS] += (float) (discs / Network.OUTPUT_DISCS);
        }
    }

    /** All that a checkpoint must hold. */
    List<float[]> state() {
        return List.of(rows, rateScales, biases, heads);
    }
}
