package sumi.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.eval.Features.INPUTS;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import sumi.NeedsVectorKernel;
import sumi.board.Kernels;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.board.Symmetry;
import sumi.io.SealedFormat;

final class EvaluationProperties {
    private static final Network BUNDLED = Weights.bundled().network();

    /** It has two blocks, and four copies of its small tables. Its rows are large, so its groups saturate far more often than a trained network's. */
    private static final Network WILD = wildNetwork();

    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(0, 63);
    }

    @Property(tries = 60)
    void theIncrementalScoreEqualsTheNaiveOneAlongAWholeGame(
            @ForAll("positions") Position start, @ForAll long seed, @ForAll boolean wild) {
        Network network = wild ? WILD : BUNDLED;
        NaiveEvaluation naive = new NaiveEvaluation(network);
        Evaluator evaluator = new Evaluator(network);
        SplittableRandom random = new SplittableRandom(seed);
        evaluator.set(start.player(), start.opponent());
        for (Position position = start; ; ) {
            assertThat(evaluator.evaluate(position.player(), position.opponent()))
                    .isEqualTo(naive.evaluate(position));
            if (position.isOver()) {
                return;
            }
            List<Move> moves = position.legalMoves();
            Move move = moves.get(random.nextInt(moves.size()));
            if (move.isPass()) {
                evaluator.pass(position.empties());
            } else {
                evaluator.play(position.empties(), move.square(), flips(position, move));
            }
            position = position.play(move);
        }
    }

    @Property
    void movesEvaluatedTogetherScoreAsTheyDoAlone(@ForAll("positions") Position position) {
        List<Move> moves = Move.allIn(position.mobility());
        long[] flips = new long[64];
        int[] scores = new int[64];
        long[] replies = new long[64];
        moves.forEach(move -> flips[move.square()] = flips(position, move));
        moves.forEach(move -> replies[move.square()] = position.play(move).mobility());
        Evaluator evaluator = new Evaluator(WILD);
        evaluator.set(position.player(), position.opponent());
        evaluator.evaluateMoves(position.player(), position.opponent(), position.mobility(), flips, replies, scores);
        for (Move move : moves) {
            assertThat(scores[move.square()]).isEqualTo(score(position.play(move)));
        }
    }

    @Property
    @AddLifecycleHook(NeedsVectorKernel.class)
    void theKernelsAgreeBitForBit(@ForAll("positions") Position position, @ForAll boolean wild) {
        Network network = wild ? WILD : BUNDLED;
        assertThat(List.of(new VectorNetworkKernel(), new Avx2NetworkKernel(), new NarrowNetworkKernel()))
                .map(kernel -> trace(kernel, network, position))
                .containsOnly(trace(new ScalarNetworkKernel(), network, position));
    }

    @Property
    void theScoreIsTheSameTurned(@ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        assertThat(score(symmetry.apply(position))).isEqualTo(score(position));
    }

    /** All that a kernel works out: a position's inputs, those after a move, and its score. */
    private static int[] trace(NetworkKernel kernel, Network network, Position position) {
        int[] origins = network.origins;
        int[] trace = new int[Network.PHASES * INPUTS + 1];
        int empties = position.empties();
        kernel.set(origins, trace, empties * INPUTS, position.player(), position.opponent());
        if (position.mobility() != 0) {
            Move move = position.legalMoves().getLast();
            kernel.play(origins, trace, empties * INPUTS, (empties - 1) * INPUTS, move.square(), flips(position, move));
        }
        long otherMoves = position.withTurnPassed().mobility();
        Features.setMoves(origins, trace, empties * INPUTS, empties, position.mobility(), otherMoves);
        trace[trace.length - 1] =
                kernel.run(network.blocks[0], trace, empties * INPUTS, empties, new int[Block.PRODUCTS]);
        return trace;
    }

    private static long flips(Position position, Move move) {
        return Kernels.active().flips(move.square(), position.player(), position.opponent());
    }

    private static int score(Position position) {
        Evaluator evaluator = new Evaluator(WILD);
        evaluator.set(position.player(), position.opponent());
        return evaluator.evaluate(position.player(), position.opponent());
    }

    private static Network wildNetwork() {
        SplittableRandom random = new SplittableRandom(1);
        RowLayout layout = new RowLayout(new Dimensions(2 * Block.WIDTH, 4));
        ByteBuffer bytes = SealedFormat.allocate(layout.bytes());
        while (bytes.hasRemaining()) {
            for (int i = 0; i < layout.distinctRows() * Block.WIDTH; i++) {
                bytes.put((byte) random.nextInt(-100, 100));
            }
            for (int i = 0; i < Network.PHASES * Block.WIDTH; i++) {
                bytes.putShort((short) random.nextInt(-300, -100));
            }
            for (int i = 0; i < Network.HEADS * Block.HEAD_SIZE; i++) {
                bytes.putInt(random.nextInt(-300, 300));
            }
        }
        return new WeightsFile(layout, bytes.flip(), SearchError.UNMEASURED).toNetwork();
    }
}
