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
import static sumi.eval.Features.DIGITS;
import static sumi.eval.Features.GROUPS;
import static sumi.eval.Features.INPUTS;
import static sumi.eval.Features.UPDATED;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import sumi.board.Bitboards;

/**
 * The network on the CPU's widest vectors. Vectors never leave a method, so none is ever boxed; and one size throughout
 * keeps the JIT's type profile of the Vector API, on which its inlining rests, unmixed.
 */
sealed class VectorNetworkKernel implements NetworkKernel permits Avx2NetworkKernel, NarrowNetworkKernel {
    private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int STEP = INTS.length();

    static NetworkKernel fastest() {
        return switch (INTS.vectorBitSize()) {
            case 128 -> new NarrowNetworkKernel();
            case 256 -> new Avx2NetworkKernel();
            default -> new VectorNetworkKernel();
        };
    }

    /** Changes no index, but shows the JIT that adding to it cannot overflow, so the sum becomes part of the address. */
    static int bounded(int index) {
        return index & 0x3FFF_FFFF;
    }

    @Override
    public void set(int[] origins, int[] inputs, int at, long player, long opponent) {
        int origin = Bitboards.empties(player, opponent) * INPUTS;
        for (int lane = 0; lane < UPDATED; lane += 2 * STEP) {
            IntVector first = IntVector.fromArray(INTS, origins, origin + lane);
            IntVector second = IntVector.fromArray(INTS, origins, origin + lane + STEP);
            for (long rest = player; rest != 0; rest &= rest - 1) {
                int digits = Long.numberOfTrailingZeros(rest) * UPDATED + lane;
                first = first.add(IntVector.fromArray(INTS, DIGITS, digits));
                second = second.add(IntVector.fromArray(INTS, DIGITS, digits + STEP));
            }
            for (long rest = opponent; rest != 0; rest &= rest - 1) {
                int digits = Long.numberOfTrailingZeros(rest) * UPDATED + lane;
                first = first.sub(IntVector.fromArray(INTS, DIGITS, digits));
                second = second.sub(IntVector.fromArray(INTS, DIGITS, digits + STEP));
            }
            first.intoArray(inputs, at + lane);
            second.intoArray(inputs, at + lane + STEP);
        }
    }

    /** Four vectors at a time, since the end of each walk through the flips is a mispredicted branch. */
    @Override
    public void play(int[] origins, int[] inputs, int from, int to, int square, long flips) {
        int source = bounded(from);
        int target = bounded(to);
        for (int lane = 0; lane < UPDATED; lane += 4 * STEP) {
            IntVector first = IntVector.zero(INTS);
            IntVector second = first;
            IntVector third = first;
            IntVector fourth = first;
            for (long rest = flips; rest != 0; rest &= rest - 1) {
                int digits = Long.numberOfTrailingZeros(rest) * UPDATED + lane;
                first = first.sub(IntVector.fromArray(INTS, DIGITS, digits));
                second = second.sub(IntVector.fromArray(INTS, DIGITS, digits + STEP));
                third = third.sub(IntVector.fromArray(INTS, DIGITS, digits + 2 * STEP));
                fourth = fourth.sub(IntVector.fromArray(INTS, DIGITS, digits + 3 * STEP));
            }
            int played = bounded(square * UPDATED) + lane;
            first.add(first)
                    .add(IntVector.fromArray(INTS, origins, source + lane))
                    .add(IntVector.fromArray(INTS, origins, source - INPUTS + lane))
                    .sub(IntVector.fromArray(INTS, DIGITS, played))
                    .sub(IntVector.fromArray(INTS, inputs, source + lane))
                    .intoArray(inputs, target + lane);
            second.add(second)
                    .add(IntVector.fromArray(INTS, origins, source + lane + STEP))
                    .add(IntVector.fromArray(INTS, origins, source - INPUTS + lane + STEP))
                    .sub(IntVector.fromArray(INTS, DIGITS, played + STEP))
                    .sub(IntVector.fromArray(INTS, inputs, source + lane + STEP))
                    .intoArray(inputs, target + lane + STEP);
            third.add(third)
                    .add(IntVector.fromArray(INTS, origins, source + lane + 2 * STEP))
                    .add(IntVector.fromArray(INTS, origins, source - INPUTS + lane + 2 * STEP))
                    .sub(IntVector.fromArray(INTS, DIGITS, played + 2 * STEP))
                    .sub(IntVector.fromArray(INTS, inputs, source + lane + 2 * STEP))
                    .intoArray(inputs, target + lane + 2 * STEP);
            fourth.add(fourth)
                    .add(IntVector.fromArray(INTS, origins, source + lane + 3 * STEP))
                    .add(IntVector.fromArray(INTS, origins, source - INPUTS + lane + 3 * STEP))
                    .sub(IntVector.fromArray(INTS, DIGITS, played + 3 * STEP))
                    .sub(IntVector.fromArray(INTS, inputs, source + lane + 3 * STEP))
                    .intoArray(inputs, target + lane + 3 * STEP);
        }
    }

    @Override
    public int run(Block block, int[] inputs, int at, int empties, int[] products) {
        for (int lane = 0; lane < WIDTH; lane += BYTES.length()) {
            multiplyPairs(block, inputs, at, empties, lane, products);
        }
        int head = bounded(Network.head(empties) * Block.HEAD_SIZE);
        int output = block.heads[head + Block.OUTPUT_BIAS];
        for (int unit = 0; unit < HIDDEN; unit += STEP) {
            output += runUnits(block.heads, head + unit, products);
        }
        return output >> Block.OUTPUT_SHIFT;
    }

    /** Takes one vector's lanes. The even products go to the first half of {@code products}, the odd ones to the second. */
    private static void multiplyPairs(Block block, int[] inputs, int at, int empties, int lane, int[] products) {
        byte[] rows = block.rows;
        // Pairs of bytes are added as shorts, which needs no widening. Taking out the odd bytes leaves the even ones.
        ShortVector both = ShortVector.zero(SHORTS);
        ShortVector odd = both;
        for (int group = 0; group < GROUPS; group++) {
            ByteVector sum = ByteVector.fromArray(BYTES, rows, inputs[at + group] + lane);
            for (int member = GROUPS; member < INPUTS; member += GROUPS) {
                sum = sum.lanewise(SADD, ByteVector.fromArray(BYTES, rows, inputs[at + group + member] + lane));
            }
            ShortVector active = sum.max((byte) 0).reinterpretAsShorts();
            both = both.add(active);
            odd = odd.add(active.lanewise(LSHR, 8));
        }
        int biases = empties * WIDTH + lane / 2;
        ShortVector left = both.sub(odd.lanewise(LSHL, 8)).add(ShortVector.fromArray(SHORTS, block.biases, biases));
        ShortVector right = odd.add(ShortVector.fromArray(SHORTS, block.biases, biases + PRODUCTS));
        IntVector pairs = left.max((short) 0)
                .min((short) (SUM_ONE - 1))
                .mul(right.max((short) 0).min((short) (SUM_ONE - 1)))
                .add((short) (SUM_ONE / 2))
                .lanewise(LSHR, SUM_BITS)
                .reinterpretAsInts();
        pairs.and(0xFFFF).intoArray(products, lane / 4);
        pairs.lanewise(LSHR, 16).intoArray(products, PRODUCTS / 2 + lane / 4);
    }

    /** What one vector of units adds to the output; {@code first} is the first one's place in the heads. */
    private static int runUnits(int[] heads, int first, int[] products) {
        IntVector sum = IntVector.fromArray(INTS, heads, first + Block.UNIT_BIASES);
        for (int pair = 0; pair < PRODUCTS / 2; pair++) {
            int weights = first + 2 * pair * HIDDEN;
            IntVector even = IntVector.fromArray(INTS, heads, weights).mul(products[pair]);
            IntVector odd = IntVector.fromArray(INTS, heads, weights + HIDDEN).mul(products[PRODUCTS / 2 + pair]);
            sum = sum.add(even.add(odd));
        }
        return sum.max(0)
                .lanewise(ASHR, SUM_BITS)
                .mul(IntVector.fromArray(INTS, heads, first + Block.UNIT_WEIGHTS))
                .reduceLanes(ADD);
    }
}
