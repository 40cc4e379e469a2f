package sumi.analysis;

import sumi.board.Color;

/**
 * What a position of a game is worth with best play.
 *
 * @param ply how many moves, passes counted, lead to it
 * @param forBlack in discs
 */
public record PositionScore(int ply, double forBlack, boolean exact) {
    static PositionScore of(int ply, Color side, double score, boolean exact) {
        return new PositionScore(ply, seenBy(side, score), exact);
    }

    public double forSide(Color side) {
        return seenBy(side, forBlack);
    }

    /** Subtracting from zero, unlike negating, never gives -0.0. */
    private static double seenBy(Color side, double score) {
        return side == Color.BLACK ? score : 0 - score;
    }
}
