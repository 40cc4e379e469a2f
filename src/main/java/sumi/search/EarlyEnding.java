package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.Move;
import sumi.board.Position;

/**
 * Proves that one side can force the game to end within a few moves, as a rule by a wipe-out.
 *
 * <p>A selective search misses such endings, because a side with few discs looks well placed. This one asks no evaluation:
 * a game that goes on counts as 0, so any other score is a proof. Scores are in discs, and a pass is no ply.
 */
final class EarlyEnding {
    /** A longer ending would cost too much to look for at every move. */
    static final int MAX_PLIES = 10;

    /**
     * A defender counts as safe when its discs and moves add up to more than this plus the plies that it has to last. In
     * 1,400 forced endings from random games, no doomed defender had more than 16 in all.
     */
    private static final int SAFE_DISCS_AND_MOVES = 16;

    /** Smaller trees are over before a clock would notice. */
    private static final int MIN_PLIES_TO_ABORT = 5;

    private final BooleanSupplier aborted;

    EarlyEnding(BooleanSupplier aborted) {
        this.aborted = aborted;
    }

    /** The most that the mover can win by within {@code plies}, or 0. */
    int win(Position position, int plies) {
        return Math.max(0, search(position.player(), position.opponent(), plies, 0, 64));
    }

    /** The most that the mover can be made to lose by, as a negative score, or 0. */
    int loss(Position position, int plies) {
        return Math.min(0, search(position.player(), position.opponent(), plies, -64, 0));
    }

    /** The play behind a {@link #win} or a {@link #loss}: the winner hurries, and the loser holds out. */
    List<Move> line(Position from, int fromScore) {
        List<Move> line = new ArrayList<>();
        Position position = from;
        for (int score = fromScore; !position.isOver() && !aborted.getAsBoolean(); score = -score) {
            Move best = position.legalMoves().getFirst();
            int bestLength = Integer.MAX_VALUE;
            for (Move move : position.legalMoves()) {
                int length = Integer.signum(score) * pliesToReach(position.play(move), -score);
                if (length < bestLength) {
                    best = move;
                    bestLength = length;
                }
            }
            line.add(best);
            position = position.play(best);
        }
        return line;
    }

    private int pliesToReach(Position position, int score) {
        int plies = 0;
        while (plies < MAX_PLIES && (score > 0 ? win(position, plies) < score : loss(position, plies) > score)) {
            plies++;
        }
        return plies;
    }

    /** The window lies wholly on one side of 0: the mover either attacks or defends. */
    private int search(long player, long opponent, int plies, int alpha, int beta) {
        boolean attacks = alpha >= 0;
        long moves = Kernels.active().mobility(player, opponent);
        if (moves == 0) {
            return Kernels.active().mobility(opponent, player) == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -search(opponent, player, plies, -beta, -alpha);
        }
        if (plies == 0 || (plies >= MIN_PLIES_TO_ABORT && aborted.getAsBoolean())) {
            return 0;
        }
        if (!attacks && isSafe(player, moves, plies)) {
            return 0;
        }
        int best = alpha;
        while (moves != 0 && best < beta) {
            int square = attacks ? Long.numberOfTrailingZeros(moves) : greediest(player, opponent, moves);
            moves ^= 1L << square;
            long flips = Kernels.active().flips(square, player, opponent);
            best = Math.max(best, -search(opponent ^ flips, player ^ flips ^ (1L << square), plies - 1, -beta, -best));
        }
        return best;
    }

    /** A guess, which can hide an ending but never make one up. With it, an ordinary position takes some 4,000 nodes. */
    private static boolean isSafe(long discs, long moves, int plies) {
        return Long.bitCount(discs) + Long.bitCount(moves) > SAFE_DISCS_AND_MOVES + plies;
    }

    /** The move that flips most is nearly always defence enough. */
    private static int greediest(long player, long opponent, long moves) {
        int best = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            best = Math.max(best, Long.bitCount(Kernels.active().flips(square, player, opponent)) << 6 | square);
        }
        return best & 63;
    }
}
