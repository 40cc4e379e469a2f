package sumi.board;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LEADING_ZEROS_COUNT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;

import jdk.incubator.vector.LongVector;

/** AVX-512 can count a lane's leading zeros, which makes flipping down the bit order cheaper. */
final class Avx512Kernel extends Avx2Kernel {
    private static final LongVector TOP_BIT = LongVector.broadcast(LINES, Long.MIN_VALUE);

    /** The steps of {@link ScalarKernel#flips}, on all four lines at once. */
    @Override
    public long flips(int square, long player, long opponent) {
        LongVector own = LongVector.broadcast(LINES, player);
        LongVector other = LongVector.broadcast(LINES, opponent);
        LongVector up = LongVector.fromArray(LINES, Rays.TABLE, Rays.of(square) + Rays.UP);
        LongVector down = LongVector.fromArray(LINES, Rays.TABLE, Rays.of(square) + Rays.DOWN);

        LongVector stopsUp = up.lanewise(AND_NOT, other);
        LongVector below = stopsUp.and(stopsUp.neg()).and(own).sub(1);
        LongVector flipsUp = below.and(up).lanewise(AND_NOT, below.lanewise(ASHR, 63));

        LongVector distance = down.lanewise(AND_NOT, other).lanewise(LEADING_ZEROS_COUNT);
        LongVector fromAnchor = TOP_BIT.lanewise(LSHR, distance).and(own).neg();
        return flipsUp.or(fromAnchor.add(fromAnchor).and(down)).reduceLanes(OR);
    }
}
