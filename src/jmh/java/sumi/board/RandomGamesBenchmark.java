package sumi.board;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The array board against each bitboard kernel, over the same 1,000 random games. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class RandomGamesBenchmark {
    private static final int GAMES = 1000;

    @Param({"array", "scalar", "avx2", "avx512"})
    public String board;

    private final List<Board> positions = new ArrayList<>();
    private final List<int[]> games = new ArrayList<>();
    private Board start;

    /** What a game needs of a board. */
    private interface Board {
        Board fresh();

        Board copy();

        /** Finds the moves, keeps them for {@link #move}, and counts them. */
        int findMoves();

        int move(int index);

        /** Also takes {@link Move#PASS_SQUARE}. */
        void play(int square);
    }

    @Setup
    public void record() {
        start = switch (board) {
            case "array" -> new OnArray(new ArrayBoard(), new int[64]);
            case "scalar" -> new OnBits(new ScalarKernel());
            case "avx2" -> new OnBits(new Avx2Kernel());
            default -> new OnBits(new Avx512Kernel());
        };
        SplittableRandom random = new SplittableRandom(1);
        for (int game = 0; game < GAMES; game++) {
            List<Integer> squares = new ArrayList<>();
            Board current = start.fresh();
            for (int passes = 0; passes < 2; ) {
                positions.add(current.copy());
                int square = randomMove(current, random);
                passes = square == Move.PASS_SQUARE ? passes + 1 : 0;
                squares.add(square);
                current.play(square);
            }
            games.add(squares.stream().mapToInt(Integer::intValue).toArray());
        }
    }

    @Benchmark
    public void setUp(Blackhole sink) {
        for (int game = 0; game < GAMES; game++) {
            sink.consume(start.fresh());
        }
    }

    @Benchmark
    public void findMoves(Blackhole sink) {
        for (Board position : positions) {
            sink.consume(position.findMoves());
        }
    }

    @Benchmark
    public void playMoves(Blackhole sink) {
        for (int[] game : games) {
            Board current = start.fresh();
            for (int square : game) {
                current.play(square);
            }
            sink.consume(current);
        }
    }

    @Benchmark
    public void wholeGames(Blackhole sink) {
        SplittableRandom random = new SplittableRandom(1);
        for (int game = 0; game < GAMES; game++) {
            Board current = start.fresh();
            for (int passes = 0; passes < 2; ) {
                int square = randomMove(current, random);
                passes = square == Move.PASS_SQUARE ? passes + 1 : 0;
                current.play(square);
            }
            sink.consume(current);
        }
    }

    private static int randomMove(Board board, SplittableRandom random) {
        int count = board.findMoves();
        return count == 0 ? Move.PASS_SQUARE : board.move((int) Math.unsignedMultiplyHigh(random.nextLong(), count));
    }

    private static final class OnArray implements Board {
        private final ArrayBoard cells;
        private final int[] moves;

        OnArray(ArrayBoard cells, int[] moves) {
            this.cells = cells;
            this.moves = moves;
        }

        @Override
        public Board fresh() {
            return new OnArray(new ArrayBoard(), moves);
        }

        @Override
        public Board copy() {
            return new OnArray(cells.copy(), moves);
        }

        @Override
        public int findMoves() {
            return cells.findMoves(moves);
        }

        @Override
        public int move(int index) {
            return moves[index];
        }

        @Override
        public void play(int square) {
            if (square == Move.PASS_SQUARE) {
                cells.pass();
            } else {
                cells.play(square);
            }
        }
    }

    private static final class OnBits implements Board {
        private final Kernel kernel;
        private long player = Position.START.player();
        private long opponent = Position.START.opponent();
        private long moves;

        OnBits(Kernel kernel) {
            this.kernel = kernel;
        }

        @Override
        public Board fresh() {
            return new OnBits(kernel);
        }

        @Override
        public Board copy() {
            OnBits copy = new OnBits(kernel);
            copy.player = player;
            copy.opponent = opponent;
            return copy;
        }

        @Override
        public int findMoves() {
            moves = kernel.mobility(player, opponent);
            return Long.bitCount(moves);
        }

        @Override
        public int move(int index) {
            return Long.numberOfTrailingZeros(Long.expand(1L << index, moves));
        }

        @Override
        public void play(int square) {
            long flips = square == Move.PASS_SQUARE ? 0 : kernel.flips(square, player, opponent);
            long mover = flips == 0 ? player : player ^ flips ^ (1L << square);
            player = opponent ^ flips;
            opponent = mover;
        }
    }
}
