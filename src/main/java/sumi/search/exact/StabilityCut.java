package sumi.search.exact;

import sumi.board.Stability;

/** The opponent's stable discs put a ceiling on the score. */
public final class StabilityCut {
    private StabilityCut() {}

    /** An upper bound in discs; just 64 where finding one below {@code beta} is too unlikely to pay for the try. */
    public static int ceiling(long player, long opponent, int empties, int beta) {
        // About as many discs as there are empty squares turn out to be loose.
        int likelyStable = Long.bitCount(opponent) - empties;
        if (64 - 2 * likelyStable >= beta) {
            return 64;
        }
        return 64 - 2 * Long.bitCount(Stability.stableDiscs(opponent, player));
    }
}
