package sumi.board;

/** The rules in plain 64-bit arithmetic, with no branches, for any CPU. */
public final class ScalarKernel implements Kernel {
    @Override
    public long mobility(long player, long opponent) {
        long inner = opponent & Bitboards.INNER_FILES;
        long ends = runEnds(player, inner, 1)
                | runEnds(player, opponent, 8)
                | runEnds(player, inner, 9)
                | runEnds(player, inner, 7);
        return ends & ~(player | opponent);
    }

    @Override
    public long flips(int square, long player, long opponent) {
        long[] rays = Rays.TABLE;
        int up = Rays.of(square) + Rays.UP;
        int down = Rays.of(square) + Rays.DOWN;
        return flipsUp(rays[up], player, opponent)
                | flipsUp(rays[up + 1], player, opponent)
                | flipsUp(rays[up + 2], player, opponent)
                | flipsUp(rays[up + 3], player, opponent)
                | flipsDown(rays[down], player, opponent)
                | flipsDown(rays[down + 1], player, opponent)
                | flipsDown(rays[down + 2], player, opponent)
                | flipsDown(rays[down + 3], player, opponent);
    }

    /** The squares just past each run of {@code crossable} discs that starts at one of the player's, both ways. */
    private static long runEnds(long player, long crossable, int step) {
        long up = crossable & (player << step);
        long down = crossable & (player >>> step);
        up |= crossable & (up << step);
        down |= crossable & (down >>> step);
        // Crossing two discs at a time covers the longest run, six, in two more steps.
        long pairsUp = crossable & (crossable << step);
        long pairsDown = pairsUp >>> step;
        up |= pairsUp & (up << (2 * step));
        down |= pairsDown & (down >>> (2 * step));
        up |= pairsUp & (up << (2 * step));
        down |= pairsDown & (down >>> (2 * step));
        return (up << step) | (down >>> step);
    }

    private static long flipsUp(long ray, long player, long opponent) {
        long stops = ray & ~opponent;
        long anchor = stops & -stops & player;
        // All bits below the anchor; with no anchor the subtraction turns negative, and its sign clears the result.
        long below = anchor - 1;
        return below & ~(below >> 63) & ray;
    }

    private static long flipsDown(long ray, long player, long opponent) {
        // With no stop the shift wraps to h8, which has nothing above it.
        long anchor = (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~opponent)) & player;
        return (-anchor << 1) & ray;
    }
}
