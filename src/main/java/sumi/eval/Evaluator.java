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
    /** Where the inputs of {@link #evaluateMoves} start, after those of the line. */
    private static final int BATCH = Network.PHASES * INPUTS;

    private static final int SHAPES_OF_A_SIDE = 7;

    private final Block[] blocks;
    private final int[] origins;
    private final int[] inputs = new int[BATCH + 64 * INPUTS];
    private final ScoreCache cache = new ScoreCache();
    private final int[] scratch = new int[Block.PRODUCTS];

    /** Keeps {@link #touchRows} from being optimised away. */
    @SuppressWarnings("unused")
    private int touched;

    public Evaluator(Network network) {
        blocks = network.blocks;
        origins = network.origins;
    }

    /** Stands on a position. */
    public void set(long player, long opponent) {
        NetworkKernels.active().set(origins, inputs, Bitboards.empties(player, opponent) * INPUTS, player, opponent);
    }

    /** Plays a move in the position that it holds with {@code empties} empty squares. */
    public void play(int empties, int square, long flips) {
        NetworkKernels.active().play(origins, inputs, empties * INPUTS, (empties - 1) * INPUTS, square, flips);
    }

    /** Hands over the turn in that position. A second pass undoes it. */
    public void pass(int empties) {
        for (int input = 0, at = empties * INPUTS; input < Features.UPDATED; input++) {
            inputs[at + input] = 2 * origins[at + input] - inputs[at + input];
        }
    }

    /** The {@link Score} for the mover of a position that it holds; the final score if the game is over. */
    public int evaluate(long player, long opponent) {
        int empties = Bitboards.empties(player, opponent);
        long ownMoves = Kernels.active().mobility(player, opponent);
        long otherMoves = Kernels.active().mobility(opponent, player);
        if (ownMoves != 0) {
            return runWithMoves(empties, ownMoves, otherMoves);
        }
        if (otherMoves == 0) {
            return Bitboards.finalScore(player, opponent) * Score.DISC;
        }
        pass(empties);
        int score = -runWithMoves(empties, otherMoves, ownMoves);
        pass(empties);
        return score;
    }

    /** The score after a move in a position that it holds, for the side to move then. */
    public int evaluateMove(long player, long opponent, int square, long flips) {
        long next = opponent ^ flips;
        long mover = player ^ flips ^ (1L << square);
        int score = cache.get(next, mover);
        if (score == ScoreCache.MISS) {
            play(Bitboards.empties(player, opponent), square, flips);
            score = evaluate(next, mover);
            cache.put(next, mover, score);
        }
        return score;
    }

    /**
     * The same for each of {@code moves}, given its flips and the replies to it. All three arrays go by square.
     *
     * <p>Doing them together is what makes it quick: the rows that miss the cache are all waited for at once.
     */
    public void evaluateMoves(long player, long opponent, long moves, long[] flips, long[] replies, int[] scores) {
        int empties = Bitboards.empties(player, opponent);
        long unknown = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            scores[square] = replies[square] == 0
                    ? evaluateMove(player, opponent, square, flips[square])
                    : cache.get(opponent ^ flips[square], player ^ flips[square] ^ (1L << square));
            unknown |= (long) (scores[square] == ScoreCache.MISS ? 1 : 0) << square;
        }
        int end = BATCH;
        for (long rest = unknown; rest != 0; rest &= rest - 1, end += INPUTS) {
            int square = Long.numberOfTrailingZeros(rest);
            long again = Kernels.active().mobility(player ^ flips[square] ^ (1L << square), opponent ^ flips[square]);
            NetworkKernels.active().play(origins, inputs, empties * INPUTS, end, square, flips[square]);
            Features.setMoves(origins, inputs, end, empties - 1, replies[square], again);
        }
        for (Block block : blocks) {
            for (int at = BATCH; at < end; at += INPUTS) {
                touched += touchRows(block.rows, at);
            }
        }
        int at = BATCH;
        for (long rest = unknown; rest != 0; rest &= rest - 1, at += INPUTS) {
            int square = Long.numberOfTrailingZeros(rest);
            scores[square] = run(at, empties - 1);
            cache.put(opponent ^ flips[square], player ^ flips[square] ^ (1L << square), scores[square]);
        }
    }

    /** Java has no prefetch, so this reads a byte of each large shape's row. The small shapes stay in the cache. */
    private int touchRows(byte[] rows, int at) {
        int sum = 0;
        for (int side = at; side < at + Features.CORNERS; side++) {
            for (int member = 0; member < SHAPES_OF_A_SIDE; member++) {
                sum += rows[inputs[Features.input(side, member)]];
            }
            sum += rows[inputs[side + Features.CORNERS]] + rows[inputs[side + Features.CORNERS + Features.GROUPS]];
        }
        return sum;
    }

    private int runWithMoves(int empties, long ownMoves, long otherMoves) {
        Features.setMoves(origins, inputs, empties * INPUTS, empties, ownMoves, otherMoves);
        return run(empties * INPUTS, empties);
    }

    /** An estimate always falls short of a real wipe-out. */
    private int run(int at, int empties) {
        int score = 0;
        for (Block block : blocks) {
            score += NetworkKernels.active().run(block, inputs, at, empties, scratch);
        }
        return Math.max(1 - Score.MAX, Math.min(Score.MAX - 1, score));
    }
}
