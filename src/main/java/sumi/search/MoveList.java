package sumi.search;

import sumi.board.Kernels;
import sumi.eval.Evaluator;

/** One node's moves, with what is known of each. Reused, so that the search allocates nothing. */
final class MoveList {
    private static final int SQUARE_BITS = 6;

    /** Each holds a priority above a square, so that sorting the numbers sorts the moves. */
    private final int[] moves = new int[64];

    private final long[] flipsBySquare = new long[64];
    private final int[] evaluationBySquare = new int[64];
    private final int[] leadBySquare = new int[64];
    private final long[] repliesBySquare = new long[64];
    private long player;
    private long opponent;
    private int size;

    /** Starts an empty list for a position. */
    void start(long player, long opponent) {
        this.player = player;
        this.opponent = opponent;
        size = 0;
    }

    void addAll(long squares) {
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            flipsBySquare[square & 63] = Kernels.active().flips(square, player, opponent);
            repliesBySquare[square & 63] = Kernels.active().mobility(nextPlayer(square), nextOpponent(square));
            moves[size++] = square;
        }
    }

    void remove(int index) {
        System.arraycopy(moves, index + 1, moves, index, --size - index);
    }

    long player() {
        return player;
    }

    long opponent() {
        return opponent;
    }

    int size() {
        return size;
    }

    int square(int index) {
        return moves[index] & 63;
    }

    long flips(int square) {
        return flipsBySquare[square & 63];
    }

    /** The discs of the side to move after the move. */
    long nextPlayer(int square) {
        return opponent ^ flips(square);
    }

    long nextOpponent(int square) {
        return player ^ flips(square) ^ (1L << square);
    }

    /** The static evaluation after the move, for the side to move then. */
    int evaluation(int square) {
        return evaluationBySquare[square & 63];
    }

    long replies(int square) {
        return repliesBySquare[square & 63];
    }

    /** By how much a solver expects the move to clear its bound, for the mover. */
    int lead(int square) {
        return leadBySquare[square & 63];
    }

    void setLead(int square, int lead) {
        leadBySquare[square & 63] = lead;
    }

    /** The moves from {@code from} on, as a bitboard. */
    long squares(int from) {
        long squares = 0;
        for (int index = from; index < size; index++) {
            squares |= 1L << square(index);
        }
        return squares;
    }

    /** Finds the static score after each of these moves. */
    void evaluate(Evaluator evaluator, long squares) {
        evaluator.evaluateMoves(player, opponent, squares, flipsBySquare, repliesBySquare, evaluationBySquare);
    }

    void setPriority(int index, int priority) {
        moves[index] = priority << SQUARE_BITS | square(index);
    }

    /** Sorts the moves from {@code from} on, the highest priority first. */
    void sort(int from) {
        for (int i = from + 1; i < size; i++) {
            int move = moves[i];
            int place = i;
            for (; place > from && moves[place - 1] < move; place--) {
                moves[place] = moves[place - 1];
            }
            moves[place] = move;
        }
    }
}
