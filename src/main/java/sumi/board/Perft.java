package sumi.board;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Counts the leaves of the game tree. A pass is a ply, and a finished game is one leaf. */
public final class Perft {
    /** Subtrees this shallow take well under a millisecond, so they run without asking whether to stop. */
    private static final int UNSTOPPABLE_DEPTH = 4;

    private Perft() {}

    /** Counts on bitboards; throws {@link CancellationException} soon after {@code stopped} turns true. */
    public static long count(Position position, int depth, BooleanSupplier stopped) {
        if (depth <= 0 || position.isOver()) {
            return 1;
        }
        if (depth <= UNSTOPPABLE_DEPTH) {
            return count(position.player(), position.opponent(), depth);
        }
        giveUpIf(stopped);
        long leaves = 0;
        for (Move move : position.legalMoves()) {
            leaves += count(position.play(move), depth - 1, stopped);
        }
        return leaves;
    }

    private static long count(long player, long opponent, int depth) {
        if (depth == 1) {
            return countLastPly(player, opponent);
        }
        long moves = Kernels.active().mobility(player, opponent);
        if (moves == 0) {
            // A finished game passes its way down to the last ply, where it is one leaf.
            return count(opponent, player, depth - 1);
        }
        long leaves = 0;
        for (; moves != 0; moves &= moves - 1) {
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(moves), player, opponent);
            long mover = player ^ flips ^ Long.lowestOneBit(moves);
            leaves += depth == 2 ? countLastPly(opponent ^ flips, mover) : count(opponent ^ flips, mover, depth - 1);
        }
        return leaves;
    }

    /** The last ply's moves are counted without being played. A pass or a finished game is one leaf. */
    private static int countLastPly(long player, long opponent) {
        return Math.max(1, Long.bitCount(Kernels.active().mobility(player, opponent)));
    }

    /** The same count on the array board. */
    public static long countOnArray(Position position, int depth, BooleanSupplier stopped) {
        return countOnArray(new ArrayBoard(position), depth, stopped);
    }

    private static long countOnArray(ArrayBoard board, int depth, BooleanSupplier stopped) {
        if (depth <= 0) {
            return 1;
        }
        if (depth > UNSTOPPABLE_DEPTH) {
            giveUpIf(stopped);
        }
        int[] moves = board.moves();
        if (moves.length == 0) {
            if (board.isOver()) {
                return 1;
            }
            board.pass();
            return countOnArray(board, depth - 1, stopped);
        }
        long leaves = 0;
        for (int square : moves) {
            ArrayBoard child = board.copy();
            child.play(square);
            leaves += countOnArray(child, depth - 1, stopped);
        }
        return leaves;
    }

    private static void giveUpIf(BooleanSupplier stopped) {
        if (stopped.getAsBoolean()) {
            throw new CancellationException("perft was stopped");
        }
    }
}
