package sumi.search.exact;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.BIT_COUNT;
import static jdk.incubator.vector.VectorOperators.LEADING_ZEROS_COUNT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.XOR;
import static sumi.board.Bitboards.CORNERS;
import static sumi.board.Bitboards.EDGES;
import static sumi.board.Bitboards.FILE_A;
import static sumi.board.Bitboards.FILE_H;
import static sumi.board.Bitboards.INNER_FILES;
import static sumi.search.exact.Children.NUMBER_BITS;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Takes eight moves at a time, one in each lane. Unlike with a lane for each line, a move's flips, replies and cost
 * then follow one another without leaving the vector.
 */
final class Avx512MoveRater implements MoveRater {
    private static final VectorSpecies<Long> MOVES = LongVector.SPECIES_512;
    private static final LongVector LANE = LongVector.zero(MOVES).addIndex(1);

    /** All ones in the lanes whose number has this bit. */
    private static final LongVector HAS_1 = LongVector.fromArray(MOVES, new long[] {0, -1, 0, -1, 0, -1, 0, -1}, 0);

    private static final LongVector HAS_2 = LongVector.fromArray(MOVES, new long[] {0, 0, -1, -1, 0, 0, -1, -1}, 0);
    private static final LongVector HAS_4 = LongVector.fromArray(MOVES, new long[] {0, 0, 0, 0, -1, -1, -1, -1}, 0);

    /** The step along each of the four lines, a byte each. Unlike an array's, they are constants once a loop is unrolled. */
    private static final int STEPS = 0x07_09_08_01;

    @Override
    public int rate(long player, long opponent, long moves, Children children) {
        int least = rateBatch(player, opponent, moves, 0, children.words);
        if (Long.bitCount(moves) <= Children.BATCH) {
            return least;
        }
        long others = withoutLowest(moves, Children.BATCH);
        return Math.min(least, rateBatch(player, opponent, others, Children.BATCH, children.words));
    }

    private static long withoutLowest(long moves, int count) {
        long rest = moves;
        for (int dropped = 0; dropped < count; dropped++) {
            rest &= rest - 1;
        }
        return rest;
    }

    /** Rates the lowest eight moves, and numbers them from {@code first}. A vector that crossed a call would be boxed. */
    private static int rateBatch(long player, long opponent, long moves, int first, long[] words) {
        // Lane n drops n moves. Adding -1 and masking drops the lowest, and adding 0 drops none.
        long later = withoutLowest(moves, 4);
        LongVector rest = LongVector.broadcast(MOVES, moves).lanewise(XOR, HAS_4.and(moves ^ later));
        rest = rest.and(rest.add(HAS_2));
        rest = rest.and(rest.add(HAS_2));
        rest = rest.and(rest.add(HAS_1));
        LongVector move = rest.and(rest.neg());

        // The flips, as in ScalarKernel. Each ray is shifted into place, and stops at the board's side before it wraps.
        LongVector squaresAbove = move.lanewise(LEADING_ZEROS_COUNT);
        LongVector square = squaresAbove.lanewise(XOR, 63);
        LongVector own = LongVector.broadcast(MOVES, player);
        LongVector top = LongVector.broadcast(MOVES, Long.MIN_VALUE);
        LongVector wonUp = move;
        LongVector wonDown = own;
        for (int line = 0; line < 4; line++) {
            int step = (STEPS >>> (line * Byte.SIZE)) & 63;
            long ray = (1L << step) | (1L << (2 * step));
            ray |= ray << (2 * step);
            ray |= ray << (4 * step);
            long stops = ~(step == 8 ? opponent : opponent & INNER_FILES);
            LongVector up = LongVector.broadcast(MOVES, ray).lanewise(LSHL, square);
            LongVector stopsUp = up.and(stops);
            wonUp = wonUp.or(stopsUp.and(own).and(stopsUp.neg()).sub(1).max(0).and(up));
            LongVector down = LongVector.broadcast(MOVES, Long.reverse(ray)).lanewise(LSHR, squaresAbove);
            LongVector distance = down.and(stops).lanewise(LEADING_ZEROS_COUNT);
            LongVector fromAnchor = top.lanewise(LSHR, distance).and(own).neg();
            wonDown = wonDown.or(fromAnchor.add(fromAnchor).and(down));
        }
        LongVector mover = wonUp.or(wonDown);

        // The replies, as in ScalarKernel.
        LongVector next = LongVector.broadcast(MOVES, opponent).lanewise(AND_NOT, mover);
        LongVector ends = LongVector.zero(MOVES);
        for (int line = 0; line < 4; line++) {
            int step = (STEPS >>> (line * Byte.SIZE)) & 63;
            LongVector crossable = mover.and(step == 8 ? -1 : INNER_FILES);
            LongVector up = next.lanewise(LSHL, step).and(crossable);
            LongVector down = next.lanewise(LSHR, step).and(crossable);
            up = up.or(up.lanewise(LSHL, step).and(crossable));
            down = down.or(down.lanewise(LSHR, step).and(crossable));
            LongVector pairsUp = crossable.lanewise(LSHL, step).and(crossable);
            LongVector pairsDown = pairsUp.lanewise(LSHR, step);
            up = up.or(up.lanewise(LSHL, 2L * step).and(pairsUp));
            down = down.or(down.lanewise(LSHR, 2L * step).and(pairsDown));
            up = up.or(up.lanewise(LSHL, 2L * step).and(pairsUp));
            down = down.or(down.lanewise(LSHR, 2L * step).and(pairsDown));
            ends = ends.or(up.lanewise(LSHL, step)).or(down.lanewise(LSHR, step));
        }
        LongVector empty = LongVector.broadcast(MOVES, ~(player | opponent)).lanewise(XOR, move);
        LongVector replies = ends.and(empty);

        LongVector beside =
                empty.and(~FILE_H).lanewise(LSHL, 1).or(empty.and(~FILE_A).lanewise(LSHR, 1));
        LongVector wide = beside.or(empty);
        LongVector besideEmpty = beside.or(wide.lanewise(LSHL, 8)).or(wide.lanewise(LSHR, 8));
        LongVector heavy = replies.lanewise(BIT_COUNT).add(replies.and(CORNERS).lanewise(BIT_COUNT));
        LongVector medium =
                replies.lanewise(AND_NOT, besideEmpty).or(move.and(~CORNERS)).lanewise(BIT_COUNT);
        LongVector light = mover.and(besideEmpty).or(mover.not().and(EDGES)).lanewise(BIT_COUNT);
        // Only a lane with no move has 64 leading zeros.
        LongVector unused = squaresAbove.and(64).lanewise(LSHL, Integer.numberOfTrailingZeros(Children.UNUSED / 64));
        LongVector key = light.lanewise(LSHL, NUMBER_BITS)
                .add(LANE.add(first).or(unused))
                .add(medium.lanewise(LSHL, NUMBER_BITS + WEIGHT_SHIFT))
                .add(heavy.lanewise(LSHL, NUMBER_BITS + 2L * WEIGHT_SHIFT));
        key.intoArray(words, first);
        mover.intoArray(words, Children.MOVERS + first);
        replies.intoArray(words, Children.REPLIES + first);
        return (int) key.reduceLanes(MIN);
    }
}
