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
        giveUpIf(stopped);
        long leaves = 0;
        for (Move move : position.legalMoves()) {
            leaves += count(position.play(move), depth - 1, stopped);
        }
        return leaves;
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
