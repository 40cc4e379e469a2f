package sumi.analysis;

import java.util.ArrayList;
import java.util.List;
import sumi.board.Bitboards;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Stability;

/** What players count on a board without a search: mobility, stable discs and parity. Sets of squares are bitboards. */
public record BoardFeatures(Position position) {
    /** Empty squares that touch, at a side or a corner. */
    public record EmptyRegion(long squares) {
        public int size() {
            return Long.bitCount(squares);
        }

        /** If the sides take turns in it, the one that starts also moves last. */
        public boolean isOdd() {
            return size() % 2 == 1;
        }
    }

    /** Where the side could play, if it were its turn. */
    public long moves(Color side) {
        return (side == position.toMove() ? position : position.withTurnPassed()).mobility();
    }

    /** How many moves the opponent has after this legal one. */
    public int repliesTo(Move move) {
        return Long.bitCount(position.play(move).mobility());
    }

    /** Most of the side's discs that can never be flipped, and no other. */
    public long stableDiscs(Color side) {
        return Stability.stableDiscs(position.discs(side), position.discs(side.opponent()));
    }

    /** In the order of their first squares, from a1 to h8. */
    public List<EmptyRegion> regions() {
        List<EmptyRegion> regions = new ArrayList<>();
        long empty = ~(position.player() | position.opponent());
        while (empty != 0) {
            long region = Long.lowestOneBit(empty);
            for (long before = 0; region != before; region |= Bitboards.neighbours(region) & empty) {
                before = region;
            }
            regions.add(new EmptyRegion(region));
            empty &= ~region;
        }
        return regions;
    }
}
