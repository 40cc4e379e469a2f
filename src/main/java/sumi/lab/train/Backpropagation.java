package sumi.lab.train;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static sumi.eval.Features.GROUP;
import static sumi.eval.Features.INPUTS;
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
    private static final int GROUPS = INPUTS / GROUP;

    private static final float ROW_RATE = 3e-3f;
    private static final float HEAD_RATE = 5e-4f;

    /** The share of {@link #ROW_RATE} that is left to a row however often it has been used. */
    private static final float LEAST_RATE_SCALE = 0.1f;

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
    private final float[] rowRates = new float[INPUTS];

    Backpropagation(Model model) {
        this.model = model;
    }

    /** The model's output for a position's distinct rows, in units of {@link Network#OUTPUT_DISCS}. */
    private float predict(int[] rows, int empties) {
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
        chooseRowRates(rows, rate * ROW_RATE);
        learnRows(rows);
        return error;
    }

    private void addRows(int[] rows, int empties) {
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            FloatVector total = fromArray(FLOATS, model.biases, empties * WIDTH + lane);
            for (int group = 0; group < GROUPS; group++) {
                FloatVector sum = FloatVector.zero(FLOATS);
                for (int member = 0; member < GROUP; member++) {
                    sum = sum.add(
                            fromArray(FLOATS, model.rows, Model.PADDING + rows[group * GROUP + member] * WIDTH + lane));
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
            float slope = 0;
            for (int unit = 0; unit < HIDDEN; unit += STEP) {
                int at = head + pair * HIDDEN + unit;
                FloatVector weights = fromArray(FLOATS, model.heads, at);
                FloatVector slopes = fromArray(FLOATS, unitSlopes, unit);
                slope += weights.mul(slopes).reduceLanes(ADD);
                weights.sub(slopes.mul(rate * products[pair])).intoArray(model.heads, at);
            }
            productSlopes[pair] = slope;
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

    private void chooseRowRates(int[] rows, float rate) {
        for (int input = 0; input < INPUTS; input++) {
            float scale = model.rateScales[rows[input]];
            model.rateScales[rows[input]] = scale - RATE_DECAY * scale * scale * scale;
            rowRates[input] = rate * (LEAST_RATE_SCALE + scale);
        }
    }

    private void learnRows(int[] rows) {
        float middle = Model.GROUP_LIMIT / 2;
        for (int lane = 0; lane < WIDTH; lane += STEP) {
            for (int group = 0; group < GROUPS; group++) {
                FloatVector sum = fromArray(FLOATS, groupSums, group * WIDTH + lane);
                FloatVector slopes = fromArray(FLOATS, sumSlopes, lane)
                        .blend(0, sum.sub(middle).abs().compare(GE, middle));
                for (int member = 0; member < GROUP; member++) {
                    int at = Model.PADDING + rows[group * GROUP + member] * WIDTH + lane;
                    fromArray(FLOATS, model.rows, at)
                            .sub(slopes.mul(rowRates[group * GROUP + member]))
                            .intoArray(model.rows, at);
                }
            }
        }
    }
}
