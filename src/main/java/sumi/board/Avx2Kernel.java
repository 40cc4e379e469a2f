package sumi.board;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The rules on 256-bit vectors, with a lane for each of the four lines through a square.
 *
 * <p>No vector is passed to or from a method of ours: one that crosses a call the JIT did not inline is boxed.
 */
sealed class Avx2Kernel implements Kernel permits Avx512Kernel {
    static final VectorSpecies<Long> LINES = LongVector.SPECIES_256;

    private static final LongVector STEP = LongVector.fromArray(LINES, new long[] {1, 8, 9, 7}, 0);
    private static final LongVector TWO_STEPS = STEP.add(STEP);
    private static final LongVector FOUR_STEPS = TWO_STEPS.add(TWO_STEPS);
    private static final LongVector CROSSABLE = LongVector.fromArray(
            LINES, new long[] {Bitboards.INNER_FILES, -1, Bitboards.INNER_FILES, Bitboards.INNER_FILES}, 0);

    /** The steps of {@link ScalarKernel#mobility}, on all four lines at once. */
    @Override
    public final long mobility(long player, long opponent) {
        LongVector own = LongVector.broadcast(LINES, player);
        LongVector crossable = LongVector.broadcast(LINES, opponent).and(CROSSABLE);
        LongVector up = own.lanewise(LSHL, STEP).and(crossable);
        LongVector down = own.lanewise(LSHR, STEP).and(crossable);
        up = up.or(up.lanewise(LSHL, STEP).and(crossable));
        down = down.or(down.lanewise(LSHR, STEP).and(crossable));
        LongVector pairsUp = crossable.lanewise(LSHL, STEP).and(crossable);
        LongVector pairsDown = pairsUp.lanewise(LSHR, STEP);
        up = up.or(up.lanewise(LSHL, TWO_STEPS).and(pairsUp));
        down = down.or(down.lanewise(LSHR, TWO_STEPS).and(pairsDown));
        up = up.or(up.lanewise(LSHL, TWO_STEPS).and(pairsUp));
        down = down.or(down.lanewise(LSHR, TWO_STEPS).and(pairsDown));
        long ends = up.lanewise(LSHL, STEP).or(down.lanewise(LSHR, STEP)).reduceLanes(OR);
        return ends & ~(player | opponent);
    }

    @Override
    public long flips(int square, long player, long opponent) {
        LongVector own = LongVector.broadcast(LINES, player);
        LongVector other = LongVector.broadcast(LINES, opponent);
        LongVector up = LongVector.fromArray(LINES, Rays.TABLE, Rays.of(square) + Rays.UP);
        LongVector down = LongVector.fromArray(LINES, Rays.TABLE, Rays.of(square) + Rays.DOWN);

        // The squares up to and including the first that is not the opponent's. They flip if that one is the mover's.
        LongVector stopsUp = up.lanewise(AND_NOT, other);
        LongVector reach = stopsUp.sub(1).lanewise(XOR, stopsUp).and(up);
        LongVector runUp = reach.lanewise(AND_NOT, own);
        LongVector flipsUp = runUp.blend(0, runUp.compare(EQ, reach));

        // AVX2 cannot find a lane's highest bit, so the mover's discs are smeared down the ray: what stays clear is the
        // run. It has no gap if those discs, as a number, exceed the empty squares.
        LongVector anchors = down.and(own);
        LongVector gaps = down.lanewise(AND_NOT, other).lanewise(XOR, anchors);
        LongVector behind = anchors.or(anchors.lanewise(LSHR, STEP));
        behind = behind.or(behind.lanewise(LSHR, TWO_STEPS));
        behind = behind.or(behind.lanewise(LSHR, FOUR_STEPS));
        LongVector flipsDown = LongVector.zero(LINES).blend(down.lanewise(AND_NOT, behind), anchors.compare(GT, gaps));
        return flipsUp.or(flipsDown).reduceLanes(OR);
    }
}
