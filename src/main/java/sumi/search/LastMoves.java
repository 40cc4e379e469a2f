package sumi.search;

import sumi.board.Bitboards;
import sumi.board.Kernels;

/**
 * The foot of the endgame ladder: the last few moves, with no move list and no table. Most nodes of a solve are here.
 *
 * <p>Like every rung, it tests a score in discs against {@code beta}: a result at or above it is a lower bound, and one
 * below it an upper bound.
 */
final class LastMoves {
    private static final int NO_SCORE = -65;

    private long nodes;

    long nodes() {
        return nodes;
    }

    /** For any number of empty squares; {@code odd} is their {@link SquareOrder#oddQuadrants}. */
    int test(long player, long opponent, int empties, long odd, int beta) {
        long empty = ~(player | opponent);
        return switch (empties) {
            case 0 -> Bitboards.finalScore(player, opponent);
            case 1 -> lastOne(player, Long.numberOfTrailingZeros(empty), beta);
            case 2 -> lastTwo(player, opponent, empty, beta);
            case 3 -> lastThree(player, opponent, odd, beta);
            default -> byParity(player, opponent, empties, odd, beta);
        };
    }

    int byParity(long player, long opponent, int empties, long odd, int beta) {
        nodes++;
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        long moves = Kernels.ACTIVE.mobility(player, opponent);
        if (moves == 0) {
            return Kernels.ACTIVE.mobility(opponent, player) == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -byParity(opponent, player, empties, odd, 1 - beta);
        }
        int best = NO_SCORE;
        do {
            long move = SquareOrder.first(moves, odd);
            moves ^= move;
            int square = Long.numberOfTrailingZeros(move);
            long flips = Kernels.ACTIVE.flips(square, player, opponent);
            long nextOdd = odd ^ SquareOrder.quadrant(square);
            int score = empties == 4
                    ? lastThree(opponent ^ flips, player ^ flips ^ move, nextOdd, 1 - beta)
                    : byParity(opponent ^ flips, player ^ flips ^ move, empties - 1, nextOdd, 1 - beta);
            best = Math.max(best, -score);
        } while (best < beta && moves != 0);
        return best;
    }

    private int lastThree(long player, long opponent, long odd, int beta) {
        nodes++;
        long empty = ~(player | opponent);
        long moves = Kernels.ACTIVE.mobility(player, opponent);
        if (moves == 0) {
            return Kernels.ACTIVE.mobility(opponent, player) == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -lastThree(opponent, player, odd, 1 - beta);
        }
        int best = NO_SCORE;
        do {
            long move = Long.lowestOneBit(SquareOrder.narrow(moves, odd));
            moves ^= move;
            long flips = Kernels.ACTIVE.flips(Long.numberOfTrailingZeros(move), player, opponent);
            best = Math.max(best, -lastTwo(opponent ^ flips, player ^ flips ^ move, empty ^ move, 1 - beta));
        } while (best < beta && moves != 0);
        return best;
    }

    private int lastTwo(long player, long opponent, long empty, int beta) {
        nodes++;
        int first = Long.numberOfTrailingZeros(empty);
        int second = 63 - Long.numberOfLeadingZeros(empty);
        int best = bestOfTwo(player, opponent, first, second, beta);
        if (best != NO_SCORE) {
            return best;
        }
        best = bestOfTwo(opponent, player, first, second, 1 - beta);
        return best != NO_SCORE ? -best : Bitboards.finalScore(player, opponent);
    }

    private int bestOfTwo(long player, long opponent, int first, int second, int beta) {
        int best = NO_SCORE;
        long flips = Kernels.ACTIVE.flips(first, player, opponent);
        if (flips != 0) {
            best = -lastOne(opponent ^ flips, second, 1 - beta);
            if (best >= beta) {
                return best;
            }
        }
        flips = Kernels.ACTIVE.flips(second, player, opponent);
        return flips == 0 ? best : Math.max(best, -lastOne(opponent ^ flips, first, 1 - beta));
    }

    /** The last move is counted, not played. */
    private int lastOne(long player, int square, int beta) {
        nodes++;
        int withSquare = 2 * Long.bitCount(player) - 62;
        int won = Kernels.ACTIVE.lastFlipCount(square, player);
        if (won != 0) {
            return withSquare + 2 * won;
        }
        // If nobody can play, the square goes to the winner. The opponent's move could only make that worse.
        int unplayed = withSquare > 0 ? withSquare : withSquare - 2;
        if (unplayed < beta) {
            return unplayed;
        }
        int lost = Kernels.ACTIVE.lastFlipCount(square, ~player ^ (1L << square));
        return lost == 0 ? unplayed : withSquare - 2 - 2 * lost;
    }
}
