package sumi.eval;

import static sumi.eval.Features.INPUTS;

import sumi.board.Bitboards;
import sumi.board.Kernels;

/**
 * Scores positions along a line of play, for one thread.
 *
 * <p>It keeps the inputs of one position for each number of empty squares. A move derives the next level from
 * its own, so there is nothing to undo.
 */
public final class Evaluator {
    private final Network network;
    private final int[] inputs = new int[Network.PHASES * INPUTS];
    private final int[] scratch = new int[Network.PRODUCTS];
    private long lastMobility;

    public Evaluator(Network network) {
        this.network = network;
    }

    /** Stands on a position. */
    public void set(long player, long opponent) {
        NetworkKernel.ACTIVE.set(inputs, Bitboards.empties(player, opponent) * INPUTS, player, opponent);
    }

    /** Plays a move in the position that it holds with {@code empties} empty squares. */
    public void play(int empties, int square, long flips) {
        NetworkKernel.ACTIVE.play(inputs, empties * INPUTS, square, flips);
    }

    /** Hands over the turn in that position. A second pass undoes it. */
    public void pass(int empties) {
        for (int input = 0, at = empties * INPUTS; input < INPUTS; input++) {
            inputs[at + input] = 2 * Features.CENTRES[input] - inputs[at + input];
        }
    }

    /** The {@link Score} for the mover of a position that it holds; the final score if the game is over. */
    public int evaluate(long player, long opponent) {
        int empties = Bitboards.empties(player, opponent);
        long ownMoves = Kernels.ACTIVE.mobility(player, opponent);
        long otherMoves = Kernels.ACTIVE.mobility(opponent, player);
        lastMobility = ownMoves;
        if (ownMoves != 0) {
            return run(empties, ownMoves, otherMoves);
        }
        if (otherMoves == 0) {
            return Bitboards.finalScore(player, opponent) * Score.DISC;
        }
        pass(empties);
        int score = -run(empties, otherMoves, ownMoves);
        pass(empties);
        return score;
    }

    /** The mover's moves in the position last evaluated, which move ordering would otherwise work out again. */
    public long lastMobility() {
        return lastMobility;
    }

    /** An estimate always falls short of a real wipe-out. */
    private int run(int empties, long ownMoves, long otherMoves) {
        Features.setMoves(inputs, empties * INPUTS, ownMoves, otherMoves);
        int score = NetworkKernel.ACTIVE.run(network, inputs, empties * INPUTS, empties, scratch);
        return Math.max(1 - Score.MAX, Math.min(Score.MAX - 1, score));
    }
}
