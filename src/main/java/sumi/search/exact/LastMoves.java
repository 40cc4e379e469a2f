package sumi.search.exact;

import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.SquareLines;

/**
 * The foot of the endgame ladder: the last five moves, in one {@link SquareOrder} and with no move list. Most nodes of a
 * solve are here. From four squares down, trying each is cheaper than finding out which are legal.
 *
 * <p>Like every rung, it tests a score in discs against {@code beta}: a result at or above it is a lower bound, and one
 * below it an upper bound.
 */
final class LastMoves {
    static final int MAX_EMPTIES = 5;

    private static final int NO_MOVE = -65;

    private final BoundCache cache = new BoundCache(10);
    private long nodes;

    long nodes() {
        return nodes;
    }

    void clear() {
        cache.clear();
    }

    /** For up to {@link #MAX_EMPTIES} empty squares; {@code moves} are the legal ones. */
    int test(long player, long opponent, long moves, int empties, int beta) {
        if (empties == MAX_EMPTIES) {
            return lastFive(player, opponent, moves, beta);
        }
        long squares = SquareOrder.sorted(~(player | opponent));
        return switch (empties) {
            case 0 -> Bitboards.finalScore(player, opponent);
            case 1 -> lastOne(player, lines(squares, 0), beta);
            case 2 -> lastTwo(player, opponent, lines(squares, 0), lines(squares, 1), beta);
            case 3 -> lastThree(player, lines(squares, 0), lines(squares, 1), lines(squares, 2), beta);
            default -> lastFour(player, opponent, squares, beta);
        };
    }

    int lastFive(long player, long opponent, long moves, int beta) {
        nodes++;
        if (moves == 0) {
            long answers = Kernels.active().mobility(opponent, player);
            return answers == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -lastFive(opponent, player, answers, 1 - beta);
        }
        int known = cache.get(player, opponent, beta);
        if (known != BoundCache.MISS) {
            return known;
        }
        int ceiling = StabilityCut.ceiling(player, opponent, 5, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        long squares = SquareOrder.sorted(~(player | opponent));
        int best = NO_MOVE;
        for (long rest = placesOf(moves, squares); rest != 0 && best < beta; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int square = SquareOrder.at(squares, index);
            long others = SquareOrder.without(squares, index);
            long flips = Kernels.active().flips(square, player, opponent);
            best = Math.max(best, -lastFour(opponent ^ flips, player ^ flips ^ (1L << square), others, 1 - beta));
        }
        cache.put(player, opponent, beta, best);
        return best;
    }

    /** A bit for each place in the list that holds a legal move, which saves a branch on each square. */
    private static long placesOf(long moves, long squares) {
        long places = 0;
        for (int index = 0; index < MAX_EMPTIES; index++) {
            places |= (moves >>> SquareOrder.at(squares, index) & 1) << index;
        }
        return places;
    }

    private int lastFour(long player, long opponent, long squares, int beta) {
        nodes++;
        int ceiling = StabilityCut.ceiling(player, opponent, 4, beta);
        if (ceiling < beta) {
            return ceiling;
        }
        SquareLines a = lines(squares, 0);
        SquareLines b = lines(squares, 1);
        SquareLines c = lines(squares, 2);
        SquareLines d = lines(squares, 3);
        int best = play(player, opponent, a, b, c, d, beta);
        best = best >= beta ? best : Math.max(best, play(player, opponent, b, a, c, d, beta));
        best = best >= beta ? best : Math.max(best, play(player, opponent, c, a, b, d, beta));
        best = best >= beta ? best : Math.max(best, play(player, opponent, d, a, b, c, beta));
        if (best != NO_MOVE) {
            return best;
        }
        return canPlay(opponent, player)
                ? -lastFour(opponent, player, squares, 1 - beta)
                : Bitboards.finalScore(player, opponent);
    }

    /** The opponent's discs follow from the rest, which lets all the arguments go in registers. */
    private int lastThree(long player, SquareLines a, SquareLines b, SquareLines c, int beta) {
        nodes++;
        long opponent = ~(player | a.bit() | b.bit() | c.bit());
        int best = play(player, opponent, a, b, c, beta);
        best = best >= beta ? best : Math.max(best, play(player, opponent, b, a, c, beta));
        best = best >= beta ? best : Math.max(best, play(player, opponent, c, a, b, beta));
        if (best != NO_MOVE) {
            return best;
        }
        return canPlay(opponent, player)
                ? -lastThree(opponent, a, b, c, 1 - beta)
                : Bitboards.finalScore(player, opponent);
    }

    private int lastTwo(long player, long opponent, SquareLines a, SquareLines b, int beta) {
        nodes += 2;
        int best = playEither(player, opponent, a, b, beta);
        return best != NO_MOVE ? best : passWithTwo(player, opponent, a, b, beta);
    }

    private static int passWithTwo(long player, long opponent, SquareLines a, SquareLines b, int beta) {
        int best = playEither(opponent, player, a, b, 1 - beta);
        return best != NO_MOVE ? -best : Bitboards.finalScore(player, opponent);
    }

    private static int playEither(long player, long opponent, SquareLines a, SquareLines b, int beta) {
        int best = play(player, opponent, a, b, beta);
        return best >= beta ? best : Math.max(best, play(player, opponent, b, a, beta));
    }

    /** The last move is counted, and never played. */
    private static int lastOne(long player, SquareLines last, int beta) {
        int withSquare = 2 * Long.bitCount(player) - 62;
        int won = last.countFlips(player);
        if (won != 0 || withSquare < beta) {
            return withSquare + 2 * won;
        }
        // The opponent gets the square by playing there, or by being ahead. By masks, since that is a coin toss.
        int lost = last.countFlips(~player);
        int losesSquare = (-lost | (withSquare - 1)) >>> 31;
        return withSquare - 2 * (lost + losesSquare);
    }

    /** Each of these tests {@code move} while the squares after it stay empty, or finds {@link #NO_MOVE} there. */
    private int play(
            long player, long opponent, SquareLines move, SquareLines a, SquareLines b, SquareLines c, int beta) {
        long flips = move.flips(player & ~(move.beyond(a) | move.beyond(b) | move.beyond(c)));
        return flips == 0 ? NO_MOVE : -lastThree(opponent ^ flips, a, b, c, 1 - beta);
    }

    private int play(long player, long opponent, SquareLines move, SquareLines a, SquareLines b, int beta) {
        long flips = move.flips(player & ~(move.beyond(a) | move.beyond(b)));
        return flips == 0 ? NO_MOVE : -lastTwo(opponent ^ flips, player ^ flips ^ move.bit(), a, b, 1 - beta);
    }

    private static int play(long player, long opponent, SquareLines move, SquareLines last, int beta) {
        long flips = move.flips(player & ~move.beyond(last));
        return flips == 0 ? NO_MOVE : -lastOne(opponent ^ flips, last, 1 - beta);
    }

    private static SquareLines lines(long squares, int index) {
        return SquareLines.of(SquareOrder.at(squares, index));
    }

    private static boolean canPlay(long player, long opponent) {
        return Kernels.active().mobility(player, opponent) != 0;
    }
}
