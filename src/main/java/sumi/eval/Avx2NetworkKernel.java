package sumi.eval;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.SADD;
import static sumi.eval.Block.HIDDEN;
import static sumi.eval.Block.PRODUCTS;
import static sumi.eval.Block.SUM_BITS;
import static sumi.eval.Block.SUM_ONE;
import static sumi.eval.Block.WIDTH;
import static sumi.eval.Features.GROUPS;
import static sumi.eval.Features.INPUTS;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** With 256-bit vectors a row is two of them, and taking both at once beats a pass for each. */
final class Avx2NetworkKernel extends VectorNetworkKernel {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_256;
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_256;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;
    private static final int STEP = INTS.length();
    private static final int HALF_ROW = WIDTH / 2;

    @Override
    public int run(Block block, int[] inputs, int at, int empties, int[] products) {
        multiplyPairs(block, inputs, at, empties, products);
        return head(block.heads, bounded(Network.head(empties) * Block.HEAD_SIZE), products);
    }

    private static void multiplyPairs(Block block, int[] inputs, int at, int empties, int[] products) {
        byte[] rows = block.rows;
        ShortVector lowBoth = ShortVector.zero(SHORTS);
        ShortVector lowOdd = lowBoth;
        ShortVector highBoth = lowBoth;
        ShortVector highOdd = lowBoth;
        for (int group = 0; group < GROUPS; group++) {
            int first = bounded(inputs[at + group]);
            ByteVector low = ByteVector.fromArray(BYTES, rows, first);
            ByteVector high = ByteVector.fromArray(BYTES, rows, first + HALF_ROW);
            for (int member = GROUPS; member < INPUTS; member += GROUPS) {
                int row = bounded(inputs[at + group + member]);
                low = low.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row));
                high = high.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row + HALF_ROW));
            }
            ShortVector lowActive = low.max((byte) 0).reinterpretAsShorts();
            ShortVector highActive = high.max((byte) 0).reinterpretAsShorts();
            lowBoth = lowBoth.add(lowActive);
            lowOdd = lowOdd.add(lowActive.lanewise(LSHR, 8));
            highBoth = highBoth.add(highActive);
            highOdd = highOdd.add(highActive.lanewise(LSHR, 8));
        }
        for (int half = 0; half < 2; half++) {
            ShortVector odd = half == 0 ? lowOdd : highOdd;
            ShortVector even = (half == 0 ? lowBoth : highBoth).sub(odd.lanewise(LSHL, 8));
            int biases = empties * WIDTH + half * SHORTS.length();
            ShortVector left = even.add(ShortVector.fromArray(SHORTS, block.biases, biases));
            ShortVector right = odd.add(ShortVector.fromArray(SHORTS, block.biases, biases + PRODUCTS));
            IntVector pairs = left.max((short) 0)
                    .min((short) (SUM_ONE - 1))
                    .mul(right.max((short) 0).min((short) (SUM_ONE - 1)))
                    .add((short) (SUM_ONE / 2))
                    .lanewise(LSHR, SUM_BITS)
                    .reinterpretAsInts();
            pairs.and(0xFFFF).intoArray(products, half * STEP);
            pairs.lanewise(LSHR, 16).intoArray(products, PRODUCTS / 2 + half * STEP);
        }
    }

    /** The units are two vectors as well. */
    private static int head(int[] heads, int head, int[] products) {
        IntVector low = IntVector.fromArray(INTS, heads, head + Block.UNIT_BIASES);
        IntVector high = IntVector.fromArray(INTS, heads, head + Block.UNIT_BIASES + STEP);
        for (int pair = 0; pair < PRODUCTS / 2; pair++) {
            int weights = head + 2 * pair * HIDDEN;
            IntVector even = IntVector.broadcast(INTS, products[pair]);
            IntVector odd = IntVector.broadcast(INTS, products[PRODUCTS / 2 + pair]);
            low = low.add(even.mul(IntVector.fromArray(INTS, heads, weights))
                    .add(odd.mul(IntVector.fromArray(INTS, heads, weights + HIDDEN))));
            high = high.add(even.mul(IntVector.fromArray(INTS, heads, weights + STEP))
                    .add(odd.mul(IntVector.fromArray(INTS, heads, weights + HIDDEN + STEP))));
        }
        int weights = head + Block.UNIT_WEIGHTS;
        low = low.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights));
        high = high.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights + STEP));
        return (heads[head + Block.OUTPUT_BIAS] + low.add(high).reduceLanes(ADD)) >> Block.OUTPUT_SHIFT;
    }
}
