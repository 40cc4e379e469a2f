package sumi.lab.train;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static sumi.eval.Block.HEAD_SIZE;
import static sumi.eval.Block.HIDDEN;
import static sumi.eval.Block.PRODUCTS;
import static sumi.eval.Block.WIDTH;
import static sumi.eval.Features.GROUPS;
import static sumi.eval.Features.INPUTS;
import static sumi.eval.Features.MEMBERS;
import static sumi.eval.Features.input;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import sumi.eval.Block;
import sumi.eval.Features;
import sumi.eval.Network;

/**
 * Takes a minibatch's samples through the layers of one {@link Block}, forwards and then backwards, and keeps what the
 * gradients are made of. Each sample has its own part of every array, so threads may take different samples at once.
 */
final class Backpropagation {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int STEP = FLOATS.length();

    /** The shift that takes bit i to the top of lane i. */
    private static final IntVector BIT_TO_SIGN =
            IntVector.zero(INTS).addIndex(1).neg().add(Integer.SIZE - 1);

    private static final int GROUP_LIMIT_BITS = Float.floatToRawIntBits(FloatBlock.GROUP_LIMIT);

    private final FloatBlock block;
    private final Minibatch batch;

    /** By sample, then group: a bit for each lane whose sum was not clipped, and so passes a slope on. */
    private final long[] openLanes = new long[Minibatch.SIZE * GROUPS];

    /** The heads' first layers by unit and then product, the order in which the way back reads them. */
    private final float[] weightsByUnit = new float[Network.HEADS * HIDDEN * PRODUCTS];

    private final float[] sums = new float[Minibatch.SIZE * WIDTH];
    private final float[] products = new float[Minibatch.SIZE * PRODUCTS];
    private final float[] units = new float[Minibatch.SIZE * HIDDEN];

    // The slope of the loss at each layer.
    private final float[] outputSlopes = new float[Minibatch.SIZE];
    private final float[] unitSlopes = new float[Minibatch.SIZE * HIDDEN];
    private final float[] productSlopes = new float[Minibatch.SIZE * PRODUCTS];
    private final float[] sumSlopes = new float[Minibatch.SIZE * WIDTH];

    Backpropagation(FloatBlock block, Minibatch batch) {
        this.block = block;
        this.batch = batch;
    }

    FloatBlock block() {
        return block;
    }

    /** Must come before {@link #backward} whenever the heads have changed. */
    void readHeads() {
        int at = 0;
        for (int head = 0; head < block.heads.length; head += HEAD_SIZE) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                for (int pair = 0; pair < PRODUCTS; pair++) {
                    weightsByUnit[at++] = block.heads[head + pair * HIDDEN + unit];
                }
            }
        }
    }

    /** The block's output, in units of {@link Network#OUTPUT_DISCS}. */
    float forward(int sample) {
        addRows(sample);
        clipSums(sample);
        multiplyPairs(sample);
        return runHead(sample);
    }

    /** Carries the slope of the loss back from the output to the sums. */
    void backward(int sample, float slope) {
        outputSlopes[sample] = slope;
        backToUnits(sample, slope);
        backToProducts(sample);
        backToSums(sample);
    }

    /**
     * Writes the gradient of one row. Each of its uses is a sample times {@link Features#GROUPS}, plus the group that
     * selected it.
     */
    void rowGradient(int[] uses, int from, int to, float[] gradient) {
        for (int lane = 0; lane < WIDTH; lane += 4 * STEP) {
            FloatVector sum0 = FloatVector.zero(FLOATS);
            FloatVector sum1 = sum0;
            FloatVector sum2 = sum0;
            FloatVector sum3 = sum0;
            for (int index = from; index < to; index++) {
                long open = openLanes[uses[index]] >>> lane;
                int at = uses[index] / GROUPS * WIDTH + lane;
                // Each lane's bit is spread over the lane. Before AVX-512, making a mask of the bits is far slower.
                sum0 = sum0.add(IntVector.broadcast(INTS, (int) open)
                        .lanewise(LSHL, BIT_TO_SIGN)
                        .lanewise(ASHR, Integer.SIZE - 1)
                        .and(fromArray(FLOATS, sumSlopes, at).reinterpretAsInts())
                        .reinterpretAsFloats());
                sum1 = sum1.add(IntVector.broadcast(INTS, (int) (open >>> STEP))
                        .lanewise(LSHL, BIT_TO_SIGN)
                        .lanewise(ASHR, Integer.SIZE - 1)
                        .and(fromArray(FLOATS, sumSlopes, at + STEP).reinterpretAsInts())
                        .reinterpretAsFloats());
                sum2 = sum2.add(IntVector.broadcast(INTS, (int) (open >>> (2 * STEP)))
                        .lanewise(LSHL, BIT_TO_SIGN)
                        .lanewise(ASHR, Integer.SIZE - 1)
                        .and(fromArray(FLOATS, sumSlopes, at + 2 * STEP).reinterpretAsInts())
                        .reinterpretAsFloats());
                sum3 = sum3.add(IntVector.broadcast(INTS, (int) (open >>> (3 * STEP)))
                        .lanewise(LSHL, BIT_TO_SIGN)
                        .lanewise(ASHR, Integer.SIZE - 1)
                        .and(fromArray(FLOATS, sumSlopes, at + 3 * STEP).reinterpretAsInts())
                        .reinterpretAsFloats());
            }
            sum0.intoArray(gradient, lane);
            sum1.intoArray(gradient, lane + STEP);
            sum2.intoArray(gradient, lane + 2 * STEP);
            sum3.intoArray(gradient, lane + 3 * STEP);
        }
    }

    /** {@code gradient} is laid out as the block's biases are. */
    void addBiasGradient(int sample, float[] gradient) {
        addScaled(sumSlopes, sample * WIDTH, 1, gradient, batch.empties[sample] * WIDTH, WIDTH);
    }

    /** {@code gradient} is laid out as the block's heads are. */
    void addHeadGradient(int sample, float[] gradient) {
        int head = head(sample);
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            FloatVector slopes = fromArray(FLOATS, unitSlopes, sample * HIDDEN + unit);
            for (int pair = 0; pair < PRODUCTS; pair++) {
                int at = head + pair * HIDDEN + unit;
                slopes.mul(products[sample * PRODUCTS + pair])
                        .add(fromArray(FLOATS, gradient, at))
                        .intoArray(gradient, at);
            }
        }
        addScaled(unitSlopes, sample * HIDDEN, 1, gradient, head + Block.UNIT_BIASES, HIDDEN);
        addScaled(units, sample * HIDDEN, outputSlopes[sample], gradient, head + Block.UNIT_WEIGHTS, HIDDEN);
        gradient[head + Block.OUTPUT_BIAS] += outputSlopes[sample];
    }

    /** Four vectors at a time, so that a row's number is read once and its cache lines are fetched together. */
    private void addRows(int sample) {
        float[] rows = block.rows;
        Arrays.fill(openLanes, sample * GROUPS, (sample + 1) * GROUPS, 0);
        for (int lane = 0; lane < WIDTH; lane += 4 * STEP) {
            int biases = batch.empties[sample] * WIDTH + lane;
            FloatVector total0 = fromArray(FLOATS, block.biases, biases);
            FloatVector total1 = fromArray(FLOATS, block.biases, biases + STEP);
            FloatVector total2 = fromArray(FLOATS, block.biases, biases + 2 * STEP);
            FloatVector total3 = fromArray(FLOATS, block.biases, biases + 3 * STEP);
            for (int group = 0; group < GROUPS; group++) {
                FloatVector sum0 = FloatVector.zero(FLOATS);
                FloatVector sum1 = sum0;
                FloatVector sum2 = sum0;
                FloatVector sum3 = sum0;
                for (int member = 0; member < MEMBERS; member++) {
                    int row = FloatBlock.offset(batch.rows[sample * INPUTS + input(group, member)]) + lane;
                    sum0 = sum0.add(fromArray(FLOATS, rows, row));
                    sum1 = sum1.add(fromArray(FLOATS, rows, row + STEP));
                    sum2 = sum2.add(fromArray(FLOATS, rows, row + 2 * STEP));
                    sum3 = sum3.add(fromArray(FLOATS, rows, row + 3 * STEP));
                }
                // Clipping a float's bits as an integer does the same, and is far quicker: it need not mind NaN.
                FloatVector clipped0 =
                        sum0.reinterpretAsInts().max(0).min(GROUP_LIMIT_BITS).reinterpretAsFloats();
                FloatVector clipped1 =
                        sum1.reinterpretAsInts().max(0).min(GROUP_LIMIT_BITS).reinterpretAsFloats();
                FloatVector clipped2 =
                        sum2.reinterpretAsInts().max(0).min(GROUP_LIMIT_BITS).reinterpretAsFloats();
                FloatVector clipped3 =
                        sum3.reinterpretAsInts().max(0).min(GROUP_LIMIT_BITS).reinterpretAsFloats();
                long open = clipped0.eq(sum0).toLong()
                        | clipped1.eq(sum1).toLong() << STEP
                        | clipped2.eq(sum2).toLong() << (2 * STEP)
                        | clipped3.eq(sum3).toLong() << (3 * STEP);
                openLanes[sample * GROUPS + group] |= open << lane;
                total0 = total0.add(clipped0);
                total1 = total1.add(clipped1);
                total2 = total2.add(clipped2);
                total3 = total3.add(clipped3);
            }
            total0.intoArray(sums, sample * WIDTH + lane);
            total1.intoArray(sums, sample * WIDTH + lane + STEP);
            total2.intoArray(sums, sample * WIDTH + lane + 2 * STEP);
            total3.intoArray(sums, sample * WIDTH + lane + 3 * STEP);
        }
    }

    private void clipSums(int sample) {
        for (int at = sample * WIDTH; at < (sample + 1) * WIDTH; at += STEP) {
            fromArray(FLOATS, sums, at).max(0).min(1).intoArray(sums, at);
        }
    }

    private void multiplyPairs(int sample) {
        for (int lane = 0; lane < PRODUCTS; lane += STEP) {
            fromArray(FLOATS, sums, sample * WIDTH + lane)
                    .mul(fromArray(FLOATS, sums, sample * WIDTH + PRODUCTS + lane))
                    .intoArray(products, sample * PRODUCTS + lane);
        }
    }

    private float runHead(int sample) {
        int head = head(sample);
        float output = block.heads[head + Block.OUTPUT_BIAS];
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            FloatVector sum = fromArray(FLOATS, block.heads, head + Block.UNIT_BIASES + unit);
            for (int pair = 0; pair < PRODUCTS; pair++) {
                sum = sum.add(fromArray(FLOATS, block.heads, head + pair * HIDDEN + unit)
                        .mul(products[sample * PRODUCTS + pair]));
            }
            sum.max(0).intoArray(units, sample * HIDDEN + unit);
        }
        // A vector's lanes may be added up in any order, so the rounding would change when the JIT steps in.
        for (int unit = 0; unit < HIDDEN; unit++) {
            output += units[sample * HIDDEN + unit] * block.heads[head + Block.UNIT_WEIGHTS + unit];
        }
        return output;
    }

    private void backToUnits(int sample, float slope) {
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            fromArray(FLOATS, block.heads, head(sample) + Block.UNIT_WEIGHTS + unit)
                    .mul(slope)
                    .blend(0, fromArray(FLOATS, units, sample * HIDDEN + unit).compare(LE, 0))
                    .intoArray(unitSlopes, sample * HIDDEN + unit);
        }
    }

    private void backToProducts(int sample) {
        int head = Network.head(batch.empties[sample]) * HIDDEN * PRODUCTS;
        for (int lane = 0; lane < PRODUCTS; lane += STEP) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int unit = 0; unit < HIDDEN; unit++) {
                sum = sum.add(fromArray(FLOATS, weightsByUnit, head + unit * PRODUCTS + lane)
                        .mul(unitSlopes[sample * HIDDEN + unit]));
            }
            sum.intoArray(productSlopes, sample * PRODUCTS + lane);
        }
    }

    private void backToSums(int sample) {
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            FloatVector sum = fromArray(FLOATS, sums, sample * WIDTH + lane);
            fromArray(FLOATS, productSlopes, sample * PRODUCTS + lane % PRODUCTS)
                    .mul(fromArray(FLOATS, sums, sample * WIDTH + (lane ^ PRODUCTS)))
                    .blend(0, sum.sub(0.5f).abs().compare(GE, 0.5f))
                    .intoArray(sumSlopes, sample * WIDTH + lane);
        }
    }

    private int head(int sample) {
        return Network.head(batch.empties[sample]) * HEAD_SIZE;
    }

    private static void addScaled(float[] source, int from, float factor, float[] target, int to, int length) {
        for (int lane = 0; lane < length; lane += STEP) {
            fromArray(FLOATS, source, from + lane)
                    .mul(factor)
                    .add(fromArray(FLOATS, target, to + lane))
                    .intoArray(target, to + lane);
        }
    }
}
