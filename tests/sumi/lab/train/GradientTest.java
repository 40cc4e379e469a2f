package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import sumi.board.Kernels;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.eval.Block;
import sumi.eval.Dimensions;
import sumi.eval.Features;
import sumi.eval.Network;
import sumi.eval.Score;

/** Holds the gradient that a step hands to its optimiser against the loss's finite differences. */
final class GradientTest {
    /** The batch is these few positions over and over, so that the loss is quick to work out. */
    private static final int POSITIONS = 8;

    private static final float NUDGE = 2e-4f;

    private final RandomGenerator random = new SplittableRandom(1);
    private final Minibatch batch = new Minibatch();
    private final Model model = Model.untrained(random).grownTo(new Dimensions(2 * Block.WIDTH, 2), random);
    private final List<Backpropagation> layers = model.blocks().stream()
            .map(block -> new Backpropagation(block, batch))
            .toList();

    private int nonZero;

    @Test
    void everyKindOfWeightGetsTheSlopeOfTheLoss() {
        assumeTrue(Kernels.usesVectors());
        model.blocks().forEach(this::scatter);
        List<Recorder> gradients = model.blocks().stream()
                .map(_ -> new Recorder(new FloatBlock(model.layout().distinctRows())))
                .toList();
        new Descent(model, gradients).step(samples(), 0);

        for (int index = 0; index < gradients.size(); index++) {
            FloatBlock block = model.blocks().get(index);
            FloatBlock gradient = gradients.get(index).gradient();
            for (int input = 0; input < Features.INPUTS; input++) {
                int row = batch.rows[random.nextInt(POSITIONS) * Features.INPUTS + input];
                check(block.rows, gradient.rows, FloatBlock.offset(row) + random.nextInt(Block.WIDTH));
            }
            for (int sample = 0; sample < POSITIONS; sample++) {
                int head = Network.head(batch.empties[sample]) * Block.HEAD_SIZE;
                check(block.biases, gradient.biases, batch.empties[sample] * Block.WIDTH + random.nextInt(Block.WIDTH));
                check(block.heads, gradient.heads, head + random.nextInt(Block.UNIT_BIASES));
                check(block.heads, gradient.heads, head + Block.UNIT_BIASES + random.nextInt(Block.HIDDEN));
                check(block.heads, gradient.heads, head + Block.UNIT_WEIGHTS + random.nextInt(Block.HIDDEN));
                check(block.heads, gradient.heads, head + Block.OUTPUT_BIAS);
            }
        }
        assertThat(nonZero)
                .as("of 224 slopes, many are clipped and many are not")
                .isBetween(60, 160);
    }

    /** Makes the weights large enough that sums are clipped at both ends, and units are shut. */
    private void scatter(FloatBlock block) {
        for (int i = 0; i < block.rows.length; i++) {
            block.rows[i] = random.nextFloat(-0.11f, 0.16f);
        }
        for (int i = 0; i < block.biases.length; i++) {
            block.biases[i] = random.nextFloat(-1.5f, -1.2f);
        }
        for (int i = 0; i < block.heads.length; i++) {
            block.heads[i] = random.nextFloat(-0.4f, 0.4f);
        }
    }

    private Samples samples() {
        Samples samples = new Samples();
        for (int sample = 0; sample < Minibatch.SIZE; sample++) {
            int which = sample % POSITIONS;
            Position position = Positions.playedOut(which, 10 + 5 * which);
            samples.add(position.player(), position.opponent(), (which - POSITIONS / 2) * 3 * Score.DISC);
            batch.set(sample, samples, sample, model.layout());
        }
        return samples;
    }

    private void check(float[] weights, float[] gradient, int index) {
        float weight = weights[index];
        weights[index] = weight + NUDGE;
        double above = loss();
        weights[index] = weight - NUDGE;
        double below = loss();
        weights[index] = weight;
        double slope = (above - below) / (2 * NUDGE);
        double found = (double) gradient[index] * POSITIONS / Minibatch.SIZE;
        assertThat(found).isCloseTo(slope, within(1e-3 + 0.02 * Math.abs(slope)));
        nonZero += Math.abs(slope) > 2e-3 ? 1 : 0;
    }

    private double loss() {
        double loss = 0;
        for (int sample = 0; sample < POSITIONS; sample++) {
            double error = -batch.labels[sample];
            for (Backpropagation block : layers) {
                error += block.forward(sample);
            }
            double pull = Math.min(Math.abs(error), Descent.MAX_PULL);
            loss += pull * (Math.abs(error) - pull / 2);
        }
        return loss;
    }

    /** Keeps the gradient, laid out as the weights are, and moves nothing. */
    private record Recorder(FloatBlock gradient) implements Optimiser {
        @Override
        public int touch(int row) {
            return 0;
        }

        @Override
        public void updateRow(int row, float[] slopes) {
            System.arraycopy(slopes, 0, gradient.rows, FloatBlock.offset(row), slopes.length);
        }

        @Override
        public void updateBiases(float[] slopes) {
            System.arraycopy(slopes, 0, gradient.biases, 0, slopes.length);
        }

        @Override
        public void updateHeads(float[] slopes) {
            System.arraycopy(slopes, 0, gradient.heads, 0, slopes.length);
        }
    }
}
