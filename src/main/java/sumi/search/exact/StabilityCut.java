package sumi.search.exact;

import sumi.board.Stability;

/** The opponent's stable discs put a ceiling on the score. */
public final class StabilityCut {
    private StabilityCut() {}

    /** An upper bound in discs; just 64 where finding one below {@code beta} is too unlikely to pay for the try. */
    public static int ceiling(long player, long opponent, int empties, int beta) {
        // With fewer discs to spare than two for each empty square, the count seldom repays its cost.
        int likelyStable = Long.bitCount(opponent) - 2 * empties;
        if (64 - 2 * likelyStable >= beta) {
            return 64;
        }
        return 64 - 2 * Long.bitCount(Stability.stableDiscs(opponent, player));
    }
}
