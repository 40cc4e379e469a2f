package sumi.lab.train;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static sumi.eval.Features.GROUPS;
import static sumi.eval.Features.INPUTS;
import static sumi.eval.Features.MEMBERS;
import static sumi.eval.Features.input;
import static sumi.eval.Network.HIDDEN;
import static sumi.eval.Network.PRODUCTS;
import static sumi.eval.Network.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import sumi.eval.Network;

/** One step of gradient descent on one sample. The layers are those of {@link Network}, forwards and then backwards. */
final class Backpropagation {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int STEP = FLOATS.length();
    private static final int FLOATS_PER_CACHE_LINE = 16;

    private static final float ROW_RATE = 1.5e-2f;
    private static final float HEAD_RATE = 5e-4f;

    /** The share of {@link #ROW_RATE} that is left to a row however often it has been used. */
    private static final float LEAST_RATE_SCALE = 0.01f;

    /** Makes a row's rate scale fall as 1 / sqrt(1 + uses / 1000). */
    private static final float RATE_DECAY = 0.0005f;

    /** Huber's loss: an error beyond this pulls no harder, for some labels are just wrong. */
    private static final float MAX_PULL = 0.75f;

    private final Model model;
    private final float[] groupSums = new float[GROUPS * WIDTH];
    private final float[] sums = new float[WIDTH];
    private final float[] products = new float[PRODUCTS];
    private final float[] units = new float[HIDDEN];
    private final float[] unitSlopes = new float[HIDDEN];
    private final float[] productSlopes = new float[PRODUCTS];
    private final float[] sumSlopes = new float[WIDTH];
    private final float[] groupSlopes = new float[GROUPS * WIDTH];

    /** Keeps {@link #touch} from being optimised away. */
    @SuppressWarnings("unused")
    private int touched;

    Backpropagation(Model model) {
        this.model = model;
    }

    /** The model's output for a position's distinct rows, in units of {@link Network#OUTPUT_DISCS}. */
    private float predict(int[] rows, int empties) {
        touch(rows);
        addRows(rows, empties);
        multiplyPairs();
        return runHead(Network.head(empties) * Network.HEAD_SIZE);
    }

    /** Returns the error before the step. */
    float step(int[] rows, int empties, float label, float rate) {
        float error = predict(rows, empties) - label;
        int head = Network.head(empties) * Network.HEAD_SIZE;
        learnOutput(head, Math.clamp(error, -MAX_PULL, MAX_PULL), rate * HEAD_RATE);
        learnUnits(head, rate * HEAD_RATE);
        learnBiases(empties, rate * HEAD_RATE);
        learnRows(rows, rate * ROW_RATE);
        return error;
    }

    private void addRows(int[] rows, int empties) {
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            FloatVector total = fromArray(FLOATS, model.biases, empties * WIDTH + lane);
            for (int group = 0; group < GROUPS; group++) {
                FloatVector sum = FloatVector.zero(FLOATS);
                for (int member = 0; member < MEMBERS; member++) {
                    sum = sum.add(
                            fromArray(FLOATS, model.rows, Model.PADDING + rows[input(group, member)] * WIDTH + lane));
                }
                sum.intoArray(groupSums, group * WIDTH + lane);
                total = total.add(sum.max(0).min(Model.GROUP_LIMIT));
            }
            total.max(0).min(1).intoArray(sums, lane);
        }
    }

    private void multiplyPairs() {
        for (int lane = 0; lane < PRODUCTS; lane += STEP) {
            fromArray(FLOATS, sums, lane)
                    .mul(fromArray(FLOATS, sums, PRODUCTS + lane))
                    .intoArray(products, lane);
        }
    }

    private float runHead(int head) {
        float output = model.heads[head + Network.OUTPUT_BIAS];
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            FloatVector sum = fromArray(FLOATS, model.heads, head + Network.UNIT_BIASES + unit);
            for (int pair = 0; pair < PRODUCTS; pair++) {
                sum = sum.add(fromArray(FLOATS, model.heads, head + pair * HIDDEN + unit)
                        .mul(products[pair]));
            }
            sum = sum.max(0);
            sum.intoArray(units, unit);
            output += sum.mul(fromArray(FLOATS, model.heads, head + Network.UNIT_WEIGHTS + unit))
                    .reduceLanes(ADD);
        }
        return output;
    }

    private void learnOutput(int head, float slope, float rate) {
        model.heads[head + Network.OUTPUT_BIAS] -= rate * slope;
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            int weightAt = head + Network.UNIT_WEIGHTS + unit;
            int biasAt = head + Network.UNIT_BIASES + unit;
            FloatVector active = fromArray(FLOATS, units, unit);
            FloatVector weights = fromArray(FLOATS, model.heads, weightAt);
            FloatVector slopes = weights.mul(slope).blend(0, active.compare(LE, 0));
            slopes.intoArray(unitSlopes, unit);
            weights.sub(active.mul(rate * slope)).intoArray(model.heads, weightAt);
            fromArray(FLOATS, model.heads, biasAt).sub(slopes.mul(rate)).intoArray(model.heads, biasAt);
        }
    }

    private void learnUnits(int head, float rate) {
        for (int pair = 0; pair < PRODUCTS; pair++) {
            FloatVector slope = FloatVector.zero(FLOATS);
            for (int unit = 0; unit < HIDDEN; unit += STEP) {
                int at = head + pair * HIDDEN + unit;
                FloatVector weights = fromArray(FLOATS, model.heads, at);
                FloatVector slopes = fromArray(FLOATS, unitSlopes, unit);
                slope = slope.add(weights.mul(slopes));
                weights.sub(slopes.mul(rate * products[pair])).intoArray(model.heads, at);
            }
            productSlopes[pair] = slope.reduceLanes(ADD);
        }
    }

    private void learnBiases(int empties, float rate) {
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            FloatVector sum = fromArray(FLOATS, sums, lane);
            FloatVector slopes = fromArray(FLOATS, productSlopes, lane % PRODUCTS)
                    .mul(fromArray(FLOATS, sums, lane ^ PRODUCTS))
                    .blend(0, sum.sub(0.5f).abs().compare(GE, 0.5f));
            slopes.intoArray(sumSlopes, lane);
            int at = empties * WIDTH + lane;
            fromArray(FLOATS, model.biases, at).sub(slopes.mul(rate)).intoArray(model.biases, at);
        }
    }

    private void learnRows(int[] rows, float rate) {
        float middle = Model.GROUP_LIMIT / 2;
        for (int at = 0; at < groupSums.length; at += STEP) {
            FloatVector distance = fromArray(FLOATS, groupSums, at).sub(middle).abs();
            fromArray(FLOATS, sumSlopes, at % WIDTH)
                    .blend(0, distance.compare(GE, middle))
                    .intoArray(groupSlopes, at);
        }
        for (int input = 0; input < INPUTS; input++) {
            float scale = model.rateScales[rows[input]];
            model.rateScales[rows[input]] = scale - RATE_DECAY * scale * scale * scale;
            FloatVector step = FloatVector.broadcast(FLOATS, -rate * (LEAST_RATE_SCALE + scale));
            int row = Model.PADDING + rows[input] * WIDTH;
            int slopes = input % GROUPS * WIDTH;
            for (int lane = 0; lane < WIDTH; lane += STEP) {
                fromArray(FLOATS, groupSlopes, slopes + lane)
                        .mul(step)
                        .add(fromArray(FLOATS, model.rows, row + lane))
                        .intoArray(model.rows, row + lane);
            }
        }
    }

    /** Java has no prefetch, but loads that nothing waits for all go to memory together. */
    private void touch(int[] rows) {
        int bits = 0;
        for (int row : rows) {
            bits ^= Float.floatToRawIntBits(model.rateScales[row]);
            for (int lane = 0; lane < WIDTH; lane += FLOATS_PER_CACHE_LINE) {
                bits ^= Float.floatToRawIntBits(model.rows[Model.PADDING + row * WIDTH + lane]);
            }
        }
        touched ^= bits;
    }
}
