package sumi.eval;

import static sumi.eval.Block.HIDDEN;
import static sumi.eval.Block.PRODUCTS;
import static sumi.eval.Block.SUM_BITS;
import static sumi.eval.Block.SUM_ONE;
import static sumi.eval.Block.WIDTH;
import static sumi.eval.Features.DIGITS;
import static sumi.eval.Features.GROUPS;
import static sumi.eval.Features.INPUTS;
import static sumi.eval.Features.UPDATED;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import sumi.board.Bitboards;

/** The network without the Vector API. It takes eight lanes at a time, as the bytes of a {@code long}. */
final class ScalarNetworkKernel implements NetworkKernel {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long SIGNS = 0x8080808080808080L;
    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    @Override
    public void set(int[] origins, int[] inputs, int at, long player, long opponent) {
        System.arraycopy(origins, Bitboards.empties(player, opponent) * INPUTS, inputs, at, UPDATED);
        add(inputs, at, player, 1);
        add(inputs, at, opponent, -1);
    }

    @Override
    public void play(int[] origins, int[] inputs, int from, int to, int square, long flips) {
        for (int input = 0; input < UPDATED; input++) {
            int shape = inputs[from + input] - origins[from + input] + DIGITS[square * UPDATED + input];
            inputs[to + input] = origins[from - INPUTS + input] - shape;
        }
        add(inputs, to, flips, -2);
    }

    @Override
    public int run(Block block, int[] inputs, int at, int empties, int[] products) {
        for (int lane = 0; lane < WIDTH; lane += Long.BYTES) {
            long even = 0;
            long odd = 0;
            for (int group = at; group < at + GROUPS; group++) {
                long active = group(block.rows, lane, inputs, group);
                even += active & EVEN_BYTES;
                odd += active >>> 8 & EVEN_BYTES;
            }
            for (int pair = lane / 2; pair < (lane + Long.BYTES) / 2; pair++, even >>>= 16, odd >>>= 16) {
                int left = clip((short) even + block.biases[empties * WIDTH + pair]);
                int right = clip((short) odd + block.biases[empties * WIDTH + PRODUCTS + pair]);
                products[pair] = (left * right + SUM_ONE / 2) >> SUM_BITS;
            }
        }
        return head(block.heads, Network.head(empties) * Block.HEAD_SIZE, products);
    }

    private static long group(byte[] rows, int lane, int[] inputs, int group) {
        long sum = (long) WORDS.get(rows, lane + inputs[group]);
        for (int member = GROUPS; member < INPUTS; member += GROUPS) {
            sum = addSaturating(sum, (long) WORDS.get(rows, lane + inputs[group + member]));
        }
        return sum & ~fillBytes(sum & SIGNS);
    }

    /** Adds signed bytes. A byte overflows when its terms agree in sign and their sum does not, which is rare. */
    private static long addSaturating(long left, long right) {
        long differ = left ^ right;
        long sum = ((left & ~SIGNS) + (right & ~SIGNS)) ^ (differ & SIGNS);
        long overflows = ~differ & (left ^ sum) & SIGNS;
        if (overflows == 0) {
            return sum;
        }
        long limits = ~SIGNS + ((left & SIGNS) >>> 7);
        return sum ^ ((sum ^ limits) & fillBytes(overflows));
    }

    private static long fillBytes(long signs) {
        return (signs >>> 7) * 0xFF;
    }

    private static int head(int[] heads, int head, int[] products) {
        int output = heads[head + Block.OUTPUT_BIAS];
        for (int unit = 0; unit < HIDDEN; unit++) {
            int sum = heads[head + Block.UNIT_BIASES + unit];
            for (int pair = 0; pair < PRODUCTS; pair++) {
                sum += products[pair] * heads[head + pair * HIDDEN + unit];
            }
            output += (Math.max(0, sum) >> SUM_BITS) * heads[head + Block.UNIT_WEIGHTS + unit];
        }
        return output >> Block.OUTPUT_SHIFT;
    }

    private static int clip(int sum) {
        return Math.max(0, Math.min(SUM_ONE - 1, sum));
    }

    private static void add(int[] inputs, int at, long discs, int times) {
        for (long rest = discs; rest != 0; rest &= rest - 1) {
            int digits = Long.numberOfTrailingZeros(rest) * UPDATED;
            for (int input = 0; input < UPDATED; input++) {
                inputs[at + input] += times * DIGITS[digits + input];
            }
        }
    }
}
