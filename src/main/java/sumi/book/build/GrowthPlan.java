package sumi.book.build;

import java.util.Optional;

/**
 * How far a book is to grow.
 *
 * @param positions the size at which it stops
 * @param plies no new position is more moves into a game
 * @param seeds games whose positions come before any other, if {@code leastGames} of them reach one
 * @param roundSize the positions in a round, which by default grow with the book
 * @param rounds the number at which it stops
 */
public record GrowthPlan(
        int positions, int plies, GameCounts seeds, int leastGames, Optional<Integer> roundSize, int rounds) {
    /** A round adds one position for this many in the book, so that it grows much as it would one by one. */
    private static final int ROUND_SHARE = 50;

    private static final int SMALLEST_ROUND = 4;
    private static final int LARGEST_ROUND = 512;

    /** With no games. */
    public GrowthPlan(int positions, int plies) {
        this(positions, plies, new GameCounts(), 1, Optional.empty(), Integer.MAX_VALUE);
    }

    int roundSizeAt(int bookSize) {
        return roundSize.orElse(Math.clamp(bookSize / ROUND_SHARE, SMALLEST_ROUND, LARGEST_ROUND));
    }
}
