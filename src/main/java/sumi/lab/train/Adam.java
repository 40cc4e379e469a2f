package sumi.lab.train;

import static jdk.incubator.vector.FloatVector.fromArray;
import static sumi.eval.Block.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Adam, for one block. A batch uses few of the rows, so they have no momentum, and just one second moment each: a moment
 * for every lane doubles the memory that a step touches, and fits no better.
 */
final class Adam implements Optimiser {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int STEP = FLOATS.length();

    private static final float ROW_RATE = 2e-3f;
    private static final float DENSE_RATE = 4e-4f;

    /** Added to a row's typical gradient, so that a rare row does not leap at each of its few samples. */
    private static final float ROW_DAMPING = 3;

    private final FloatBlock block;

    /** By row, the sum over all steps of the square of its steepest lane's gradient. */
    private final float[] rowSquares;

    private final Moments biases;
    private final Moments heads;
    private float rate;
    private int steps;

    Adam(FloatBlock block) {
        this.block = block;
        rowSquares = new float[block.rows.length / WIDTH];
        biases = new Moments(block.biases);
        heads = new Moments(block.heads);
    }

    /** {@code newRate} scales the learning rates. */
    void startStep(float newRate) {
        rate = newRate;
        steps++;
    }

    @Override
    public int touch(int row) {
        return block.touch(row) ^ Float.floatToRawIntBits(rowSquares[row]);
    }

    @Override
    public void updateRow(int row, float[] gradient) {
        float steepest = steepest(gradient);
        rowSquares[row] += steepest * steepest;
        float factor = rate * ROW_RATE / (float) Math.sqrt(rowSquares[row] / steps + ROW_DAMPING * ROW_DAMPING);
        for (int lane = 0, at = FloatBlock.offset(row); lane < WIDTH; lane += STEP) {
            fromArray(FLOATS, block.rows, at + lane)
                    .sub(fromArray(FLOATS, gradient, lane).mul(factor))
                    .intoArray(block.rows, at + lane);
        }
    }

    @Override
    public void updateBiases(float[] gradient) {
        biases.update(gradient);
    }

    @Override
    public void updateHeads(float[] gradient) {
        heads.update(gradient);
    }

    /** Positive floats are ordered as their bits are, and integers are quicker to compare. */
    private static float steepest(float[] gradient) {
        IntVector bits = IntVector.zero(IntVector.SPECIES_PREFERRED);
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            bits = bits.max(fromArray(FLOATS, gradient, lane).abs().reinterpretAsInts());
        }
        return Float.intBitsToFloat(bits.reduceLanes(VectorOperators.MAX));
    }

    /** Textbook Adam, for weights that every batch uses. */
    private final class Moments {
        private static final float MEAN_DECAY = 0.9f;
        private static final float SQUARE_DECAY = 0.999f;
        private static final float DAMPING = 1e-4f;

        /** Keeps an unused weight's moments from decaying into the subnormal floats, which are very slow. */
        private static final float FLOOR = 1e-20f;

        private final float[] weights;
        private final float[] means;
        private final float[] squares;

        Moments(float[] weights) {
            this.weights = weights;
            means = new float[weights.length];
            squares = new float[weights.length];
        }

        void update(float[] gradient) {
            double unbiasing =
                    Math.sqrt(1 - StrictMath.pow(SQUARE_DECAY, steps)) / (1 - StrictMath.pow(MEAN_DECAY, steps));
            float factor = (float) (rate * DENSE_RATE * unbiasing);
            for (int i = 0; i < weights.length; i++) {
                means[i] = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * gradient[i] + FLOOR;
                squares[i] = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * gradient[i] * gradient[i] + FLOOR;
                weights[i] -= factor * means[i] / ((float) Math.sqrt(squares[i]) + DAMPING);
            }
        }
    }
}
