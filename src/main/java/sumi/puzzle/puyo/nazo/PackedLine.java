package sumi.puzzle.puyo.nazo;

import java.util.ArrayList;
import java.util.List;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;

/**
 * A line of placements in a long, five bits each and the first highest. None is stored as 0, so in numeric order
 * shorter lines come first.
 */
final class PackedLine {
    static final long EMPTY = 0;

    private static final int BITS = 5;

    private PackedLine() {}

    static long then(long line, int placementIndex) {
        return line << BITS | (placementIndex + 1);
    }

    static List<Placement> unpack(long line, List<Pair> pairs) {
        int length = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(line), BITS);
        List<Placement> placements = new ArrayList<>(length);
        for (int move = 0; move < length; move++) {
            int stored = (int) (line >>> (BITS * (length - 1 - move))) & ((1 << BITS) - 1);
            placements.add(Placement.ofIndex(pairs.get(move), stored - 1));
        }
        return placements;
    }
}
