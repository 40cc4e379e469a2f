package sumi.lab.train;

import static sumi.eval.Network.PRODUCTS;
import static sumi.eval.Network.SUM_ONE;
import static sumi.eval.Network.WEIGHT_ONE;
import static sumi.eval.Network.WIDTH;

import java.nio.ByteBuffer;
import java.util.Arrays;
import sumi.eval.Network;
import sumi.io.SealedFormat;

/** Rounds a model to the bytes of a {@link Network}, and back. */
final class Quantiser {
    /** Weights do not say how much each row was used. The common ones soon slow down again, and the rare ones should not. */
    private static final float RESTORED_RATE_SCALE = 0.5f;

    private Quantiser() {}

    static ByteBuffer quantise(Model model) {
        ByteBuffer bytes = SealedFormat.allocate(Network.BYTES);
        for (int row = Model.PADDING; row < model.rows.length; row += WIDTH) {
            for (int pair = 0; pair < PRODUCTS; pair++) {
                bytes.put(toByte(model.rows[row + pair])).put(toByte(model.rows[row + PRODUCTS + pair]));
            }
        }
        for (float bias : model.biases) {
            bytes.putShort((short) Math.round(bias * SUM_ONE));
        }
        for (int i = 0; i < model.heads.length; i++) {
            bytes.putInt(Math.round(model.heads[i] * scale(i % Network.HEAD_SIZE)));
        }
        return bytes.flip();
    }

    /** A model that rounds to these bytes again. */
    static Model restore(ByteBuffer bytes) {
        Model model = new Model();
        Arrays.fill(model.rateScales, RESTORED_RATE_SCALE);
        for (int row = Model.PADDING; row < model.rows.length; row += WIDTH) {
            for (int pair = 0; pair < PRODUCTS; pair++) {
                model.rows[row + pair] = (float) bytes.get() / SUM_ONE;
                model.rows[row + PRODUCTS + pair] = (float) bytes.get() / SUM_ONE;
            }
        }
        for (int i = 0; i < model.biases.length; i++) {
            model.biases[i] = (float) bytes.getShort() / SUM_ONE;
        }
        for (int i = 0; i < model.heads.length; i++) {
            model.heads[i] = (float) bytes.getInt() / scale(i % Network.HEAD_SIZE);
        }
        return model;
    }

    private static byte toByte(float weight) {
        return (byte) Math.clamp(Math.round(weight * SUM_ONE), Byte.MIN_VALUE, Byte.MAX_VALUE);
    }

    /** A bias takes the scale of the products that it is added to. */
    private static int scale(int placeInHead) {
        if (placeInHead == Network.OUTPUT_BIAS) {
            return WEIGHT_ONE * WEIGHT_ONE;
        }
        boolean isUnitBias = placeInHead >= Network.UNIT_BIASES && placeInHead < Network.UNIT_WEIGHTS;
        return isUnitBias ? WEIGHT_ONE * SUM_ONE : WEIGHT_ONE;
    }
}
