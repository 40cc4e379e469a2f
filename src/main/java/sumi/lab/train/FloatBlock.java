package sumi.lab.train;

import static sumi.eval.Block.HEAD_SIZE;
import static sumi.eval.Block.WIDTH;
import static sumi.eval.Network.HEADS;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.eval.Block;
import sumi.eval.Features;
import sumi.eval.Network;

/**
 * A {@link Block} in floats, as it is trained. Lane i is multiplied with lane i + {@link Block#PRODUCTS} here, which suits
 * float vectors; the {@link Quantiser} makes them neighbours.
 */
final class FloatBlock {
    /** Where a group's sum saturates, and the most that a row's lane can hold. */
    static final float GROUP_LIMIT = (float) Byte.MAX_VALUE / Block.SUM_ONE;

    /** Puts the first row on a cache line, as in the network. */
    private static final int PADDING = 12;

    private static final int FLOATS_PER_CACHE_LINE = 16;

    /** A group starts a little above zero, where it passes gradients on. */
    private static final float INITIAL_GROUP_SUM = 0.08f;

    final float[] rows;
    final float[] biases = new float[Network.PHASES * WIDTH];
    final float[] heads = new float[HEADS * HEAD_SIZE];

    FloatBlock(int distinctRows) {
        rows = new float[offset(distinctRows)];
    }

    /** {@code unitWeight} is how much each unit counts at first. With 0 the block adds nothing to the score. */
    static FloatBlock untrained(int distinctRows, float unitWeight, RandomGenerator random) {
        FloatBlock block = new FloatBlock(distinctRows);
        for (int i = PADDING; i < block.rows.length; i++) {
            block.rows[i] = (float) random.nextGaussian(INITIAL_GROUP_SUM / Features.MEMBERS, 0.003);
        }
        Arrays.fill(block.biases, 0.5f - INITIAL_GROUP_SUM * Features.GROUPS);
        for (int i = 0; i < Block.UNIT_BIASES; i++) {
            block.heads[i] = (float) random.nextGaussian(0, 0.3);
        }
        for (int unit = 0; unit < Block.HIDDEN; unit++) {
            block.heads[Block.UNIT_BIASES + unit] = 0.2f;
            block.heads[Block.UNIT_WEIGHTS + unit] = unit % 2 == 0 ? unitWeight : -unitWeight;
        }
        // Equal heads want the same things of the rows that they share.
        for (int head = 1; head < HEADS; head++) {
            System.arraycopy(block.heads, 0, block.heads, head * HEAD_SIZE, HEAD_SIZE);
        }
        return block;
    }

    /** Where a row starts in {@link #rows}. */
    static int offset(int row) {
        return PADDING + row * WIDTH;
    }

    /**
     * Starts loading a row. Java has no prefetch, but loads that nothing waits for all go to memory together. The caller
     * must keep the result, or the JIT drops them.
     */
    int touch(int row) {
        int bits = 0;
        for (int lane = 0; lane < WIDTH; lane += FLOATS_PER_CACHE_LINE) {
            bits ^= Float.floatToRawIntBits(rows[offset(row) + lane]);
        }
        return bits;
    }

    /** A block whose row i is a copy of row {@code sources[i]} of this one. */
    FloatBlock withRows(int[] sources) {
        FloatBlock copy = new FloatBlock(sources.length);
        for (int row = 0; row < sources.length; row++) {
            System.arraycopy(rows, offset(sources[row]), copy.rows, offset(row), WIDTH);
        }
        System.arraycopy(biases, 0, copy.biases, 0, biases.length);
        System.arraycopy(heads, 0, copy.heads, 0, heads.length);
        return copy;
    }

    /** All that a checkpoint must hold. */
    List<float[]> arrays() {
        return List.of(rows, biases, heads);
    }
}
