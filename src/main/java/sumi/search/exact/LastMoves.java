package sumi.search.exact;

import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.LastSquare;

/**
 * The foot of the endgame ladder: the last few moves, with no move list and no table. Most nodes of a solve are here.
 * With so few empty squares, trying each is cheaper than finding out which are legal.
 *
 * <p>Like every rung, it tests a score in discs against {@code beta}: a result at or above it is a lower bound, and one
 * below it an upper bound.
 */
public final class LastMoves {
    private static final int NO_MOVE = -65;

    private long nodes;

    public long nodes() {
        return nodes;
    }

    /** For any number of empty squares; {@code odd} is their {@link SquareOrder#oddQuadrants}. */
    public int test(long player, long opponent, int empties, long odd, int beta) {
        long empty = ~(player | opponent);
        return switch (empties) {
            case 0 -> Bitboards.finalScore(player, opponent);
            case 1 -> LastSquare.score(Long.numberOfTrailingZeros(empty), player);
            case 2 -> lastTwo(player, opponent, empty);
            case 3 -> lastThree(player, opponent, empty, odd, beta);
            default -> byParity(player, opponent, empty, empties, odd, beta);
        };
    }

    /**
     * For four or more empty squares; {@code candidates} holds at least the legal moves. Odd quadrants go first, and within
     * them corners and lone holes, which open nothing to the opponent.
     */
    int byParity(long player, long opponent, long candidates, int empties, long odd, int beta) {
        nodes++;
        int ceiling = StabilityCut.ceiling(player, opponent, empties, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        long empty = ~(player | opponent);
        long safe = Bitboards.CORNERS | ~Bitboards.neighbours(empty);
        int best = NO_MOVE;
        for (long rest = candidates & Bitboards.neighbours(opponent); rest != 0; ) {
            long move = Long.lowestOneBit(SquareOrder.narrow(SquareOrder.narrow(rest, odd), safe));
            rest ^= move;
            int square = Long.numberOfTrailingZeros(move);
            long flips = Kernels.active().flips(square, player, opponent);
            if (flips == 0) {
                continue;
            }
            long mover = player ^ flips ^ move;
            long nextOdd = odd ^ SquareOrder.quadrant(square);
            int score = empties == 4
                    ? -lastThree(opponent ^ flips, mover, empty ^ move, nextOdd, 1 - beta)
                    : -byParity(opponent ^ flips, mover, empty ^ move, empties - 1, nextOdd, 1 - beta);
            if (score >= beta) {
                return score;
            }
            best = Math.max(best, score);
        }
        if (best != NO_MOVE) {
            return best;
        }
        return canPlay(opponent, player, empty)
                ? -byParity(opponent, player, empty, empties, odd, 1 - beta)
                : Bitboards.finalScore(player, opponent);
    }

    private int lastThree(long player, long opponent, long empty, long odd, int beta) {
        nodes++;
        int ceiling = StabilityCut.ceiling(player, opponent, 3, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        int best = NO_MOVE;
        for (long rest = empty & Bitboards.neighbours(opponent); rest != 0; ) {
            long move = Long.lowestOneBit(SquareOrder.narrow(rest, odd));
            rest ^= move;
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(move), player, opponent);
            if (flips == 0) {
                continue;
            }
            int score = -lastTwo(opponent ^ flips, player ^ flips ^ move, empty ^ move);
            if (score >= beta) {
                return score;
            }
            best = Math.max(best, score);
        }
        if (best != NO_MOVE) {
            return best;
        }
        return canPlay(opponent, player, empty)
                ? -lastThree(opponent, player, empty, odd, 1 - beta)
                : Bitboards.finalScore(player, opponent);
    }

    /** The exact score. Working out both moves costs less than mispredicting whether the second is needed. */
    private int lastTwo(long player, long opponent, long empty) {
        nodes += 2;
        int first = Long.numberOfTrailingZeros(empty);
        int second = 63 - Long.numberOfLeadingZeros(empty);
        long firstFlips = Kernels.active().flips(first, player, opponent);
        long secondFlips = Kernels.active().flips(second, player, opponent);
        if ((firstFlips | secondFlips) == 0) {
            return canPlay(opponent, player, empty)
                    ? -lastTwo(opponent, player, empty)
                    : Bitboards.finalScore(player, opponent);
        }
        return -Math.min(lastOne(opponent, firstFlips, second), lastOne(opponent, secondFlips, first));
    }

    /** The score of who is left the last square after losing {@code flips}. An illegal move gives more than any real one. */
    private static int lastOne(long discs, long flips, int square) {
        int illegal = (Long.bitCount(flips) - 1) & 256;
        return LastSquare.score(square, discs ^ flips) + illegal;
    }

    private static boolean canPlay(long player, long opponent, long empty) {
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            if (Kernels.active().flips(Long.numberOfTrailingZeros(rest), player, opponent) != 0) {
                return true;
            }
        }
        return false;
    }
}
