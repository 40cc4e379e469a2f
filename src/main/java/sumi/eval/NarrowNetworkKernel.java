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

/**
 * With 128-bit vectors, as on Arm, a row is four of them. Taking all four at once reads each input once and keeps four
 * chains of additions going. Every operation here is one that the JIT compiles for NEON.
 */
final class NarrowNetworkKernel extends VectorNetworkKernel {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128;
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_128;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128;
    private static final int STEP = INTS.length();
    private static final int QUARTER = WIDTH / 4;

    @Override
    public int run(Block block, int[] inputs, int at, int empties, int[] products) {
        multiplyPairs(block, inputs, at, empties, products);
        return head(block.heads, bounded(Network.head(empties) * Block.HEAD_SIZE), products);
    }

    private static void multiplyPairs(Block block, int[] inputs, int at, int empties, int[] products) {
        byte[] rows = block.rows;
        ShortVector zero = ShortVector.zero(SHORTS);
        ShortVector both0 = zero;
        ShortVector both1 = zero;
        ShortVector both2 = zero;
        ShortVector both3 = zero;
        ShortVector odd0 = zero;
        ShortVector odd1 = zero;
        ShortVector odd2 = zero;
        ShortVector odd3 = zero;
        for (int group = 0; group < GROUPS; group++) {
            int row = bounded(inputs[at + group]);
            ByteVector sum0 = ByteVector.fromArray(BYTES, rows, row);
            ByteVector sum1 = ByteVector.fromArray(BYTES, rows, row + QUARTER);
            ByteVector sum2 = ByteVector.fromArray(BYTES, rows, row + 2 * QUARTER);
            ByteVector sum3 = ByteVector.fromArray(BYTES, rows, row + 3 * QUARTER);
            for (int member = GROUPS; member < INPUTS; member += GROUPS) {
                row = bounded(inputs[at + group + member]);
                sum0 = sum0.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row));
                sum1 = sum1.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row + QUARTER));
                sum2 = sum2.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row + 2 * QUARTER));
                sum3 = sum3.lanewise(SADD, ByteVector.fromArray(BYTES, rows, row + 3 * QUARTER));
            }
            ShortVector active0 = sum0.max((byte) 0).reinterpretAsShorts();
            ShortVector active1 = sum1.max((byte) 0).reinterpretAsShorts();
            ShortVector active2 = sum2.max((byte) 0).reinterpretAsShorts();
            ShortVector active3 = sum3.max((byte) 0).reinterpretAsShorts();
            both0 = both0.add(active0);
            both1 = both1.add(active1);
            both2 = both2.add(active2);
            both3 = both3.add(active3);
            odd0 = odd0.add(active0.lanewise(LSHR, 8));
            odd1 = odd1.add(active1.lanewise(LSHR, 8));
            odd2 = odd2.add(active2.lanewise(LSHR, 8));
            odd3 = odd3.add(active3.lanewise(LSHR, 8));
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            ShortVector odd = quarter == 0 ? odd0 : quarter == 1 ? odd1 : quarter == 2 ? odd2 : odd3;
            ShortVector both = quarter == 0 ? both0 : quarter == 1 ? both1 : quarter == 2 ? both2 : both3;
            int biases = empties * WIDTH + quarter * SHORTS.length();
            ShortVector left = both.sub(odd.lanewise(LSHL, 8)).add(ShortVector.fromArray(SHORTS, block.biases, biases));
            ShortVector right = odd.add(ShortVector.fromArray(SHORTS, block.biases, biases + PRODUCTS));
            IntVector pairs = left.max((short) 0)
                    .min((short) (SUM_ONE - 1))
                    .mul(right.max((short) 0).min((short) (SUM_ONE - 1)))
                    .add((short) (SUM_ONE / 2))
                    .lanewise(LSHR, SUM_BITS)
                    .reinterpretAsInts();
            pairs.and(0xFFFF).intoArray(products, quarter * STEP);
            pairs.lanewise(LSHR, 16).intoArray(products, PRODUCTS / 2 + quarter * STEP);
        }
    }

    /** The units are four vectors as well. */
    private static int head(int[] heads, int head, int[] products) {
        int biases = head + Block.UNIT_BIASES;
        IntVector sum0 = IntVector.fromArray(INTS, heads, biases);
        IntVector sum1 = IntVector.fromArray(INTS, heads, biases + STEP);
        IntVector sum2 = IntVector.fromArray(INTS, heads, biases + 2 * STEP);
        IntVector sum3 = IntVector.fromArray(INTS, heads, biases + 3 * STEP);
        for (int i = 0; i < PRODUCTS; i++) {
            // The even products come first, then the odd ones.
            IntVector product = IntVector.broadcast(INTS, products[i / 2 + i % 2 * (PRODUCTS / 2)]);
            int weights = head + i * HIDDEN;
            sum0 = sum0.add(product.mul(IntVector.fromArray(INTS, heads, weights)));
            sum1 = sum1.add(product.mul(IntVector.fromArray(INTS, heads, weights + STEP)));
            sum2 = sum2.add(product.mul(IntVector.fromArray(INTS, heads, weights + 2 * STEP)));
            sum3 = sum3.add(product.mul(IntVector.fromArray(INTS, heads, weights + 3 * STEP)));
        }
        int weights = head + Block.UNIT_WEIGHTS;
        sum0 = sum0.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights));
        sum1 = sum1.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights + STEP));
        sum2 = sum2.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights + 2 * STEP));
        sum3 = sum3.max(0).lanewise(ASHR, SUM_BITS).mul(IntVector.fromArray(INTS, heads, weights + 3 * STEP));
        int output = sum0.add(sum1).add(sum2.add(sum3)).reduceLanes(ADD);
        return (heads[head + Block.OUTPUT_BIAS] + output) >> Block.OUTPUT_SHIFT;
    }
}
