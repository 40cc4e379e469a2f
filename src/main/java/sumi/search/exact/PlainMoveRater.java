package sumi.search.exact;

import sumi.board.Bitboards;
import sumi.board.Kernels;

/** Takes one move at a time, on the board's kernel. */
final class PlainMoveRater implements MoveRater {
    @Override
    public int rate(long player, long opponent, long moves, Children children) {
        children.clear();
        int least = Children.UNUSED;
        long rest = moves;
        // A counted loop: the JIT tries to peel any other, and at times gives up on the whole method.
        for (int number = 0, count = Long.bitCount(moves); number < count; number++, rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            // Before the kernel's calls, as the JIT inlines little once it has been through vector code.
            long besideEmpty = Bitboards.neighbours(~(player | opponent | move));
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(rest), player, opponent);
            long mover = player ^ flips ^ move;
            long replies = Kernels.active().mobility(opponent ^ flips, mover);
            int heavy = Long.bitCount(replies) + Long.bitCount(replies & Bitboards.CORNERS);
            int medium = Long.bitCount((replies & ~besideEmpty) | (move & ~Bitboards.CORNERS));
            int light = Long.bitCount((mover & besideEmpty) | (~mover & Bitboards.EDGES));
            int cost = (heavy << (2 * WEIGHT_SHIFT)) + (medium << WEIGHT_SHIFT) + light;
            least = Math.min(least, children.put(number, cost, mover, replies));
        }
        return least;
    }
}
