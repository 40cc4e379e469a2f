package sumi.lab.train;

import static sumi.eval.Block.PRODUCTS;
import static sumi.eval.Block.SUM_ONE;
import static sumi.eval.Block.WEIGHT_ONE;
import static sumi.eval.Block.WIDTH;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import sumi.eval.Block;
import sumi.eval.Network;
import sumi.eval.SearchError;
import sumi.eval.WeightsFile;
import sumi.io.SealedFormat;

/** Rounds a model to the bytes of a weights file, and back. */
final class Quantiser {
    private Quantiser() {}

    static WeightsFile quantise(Model model, SearchError searchError) {
        ByteBuffer bytes = SealedFormat.allocate(model.layout().bytes());
        model.blocks().forEach(block -> put(block, bytes));
        return new WeightsFile(model.layout(), bytes.flip(), searchError);
    }

    /** A model that rounds to this file again. */
    static Model restore(WeightsFile file) {
        Model model = Model.empty(file.layout());
        ByteBuffer bytes = file.network();
        model.blocks().forEach(block -> get(block, bytes));
        return model;
    }

    /** Rewrites a weights file with a change to each stage of the game. */
    static void correctStages(Path weights, ObjIntConsumer<Model> change) {
        WeightsFile file = WeightsFile.read(weights);
        Model model = restore(file);
        for (int stage = 0; stage < Network.STAGES; stage++) {
            change.accept(model, stage);
        }
        quantise(model, file.searchError()).write(weights);
    }

    private static void put(FloatBlock block, ByteBuffer bytes) {
        for (int row = FloatBlock.offset(0); row < block.rows.length; row += WIDTH) {
            for (int pair = 0; pair < PRODUCTS; pair++) {
                bytes.put(toByte(block.rows[row + pair])).put(toByte(block.rows[row + PRODUCTS + pair]));
            }
        }
        for (float bias : block.biases) {
            bytes.putShort((short) Math.round(bias * SUM_ONE));
        }
        for (int i = 0; i < block.heads.length; i++) {
            bytes.putInt(Math.round(block.heads[i] * scale(i % Block.HEAD_SIZE)));
        }
    }

    private static void get(FloatBlock block, ByteBuffer bytes) {
        for (int row = FloatBlock.offset(0); row < block.rows.length; row += WIDTH) {
            for (int pair = 0; pair < PRODUCTS; pair++) {
                block.rows[row + pair] = (float) bytes.get() / SUM_ONE;
                block.rows[row + PRODUCTS + pair] = (float) bytes.get() / SUM_ONE;
            }
        }
        for (int i = 0; i < block.biases.length; i++) {
            block.biases[i] = (float) bytes.getShort() / SUM_ONE;
        }
        for (int i = 0; i < block.heads.length; i++) {
            block.heads[i] = (float) bytes.getInt() / scale(i % Block.HEAD_SIZE);
        }
    }

    private static byte toByte(float weight) {
        return (byte) Math.clamp(Math.round(weight * SUM_ONE), Byte.MIN_VALUE, Byte.MAX_VALUE);
    }

    /** A bias takes the scale of the products that it is added to. */
    private static int scale(int placeInHead) {
        if (placeInHead == Block.OUTPUT_BIAS) {
            return WEIGHT_ONE * WEIGHT_ONE;
        }
        boolean isUnitBias = placeInHead >= Block.UNIT_BIASES && placeInHead < Block.UNIT_WEIGHTS;
        return isUnitBias ? WEIGHT_ONE * SUM_ONE : WEIGHT_ONE;
    }
}
