package sumi.puzzle.puyo;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time to find the groups of four on one random board. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class ClusterBenchmark {
    /** Too many for the branch predictor to learn. */
    private static final int WORDS = 4096;

    private static final int LARGE_BOARDS = 64;

    @Param({"DFS", "FLOOD", "NEIGHBORS"})
    public ClusterMethod method;

    @Param({"25", "50", "75"})
    public int percentFull;

    private final SplittableRandom random = new SplittableRandom(1);
    private final long[] words = new long[WORDS];
    private final long[][] largeBoards = new long[LARGE_BOARDS][Long.SIZE];
    private long word;

    @Setup
    public void fillBoards() {
        Arrays.setAll(words, _ -> randomWord());
        for (long[] rows : largeBoards) {
            Arrays.setAll(rows, _ -> randomWord());
        }
    }

    @Setup(Level.Iteration)
    public void pickBoard() {
        word = randomWord();
    }

    @Benchmark
    @OperationsPerInvocation(WORDS)
    public void mean8x8(Blackhole results) {
        for (long board : words) {
            results.consume(method.find(board, ClusterMethod.POP_SIZE));
        }
    }

    /** Each iteration repeats one board, so the iterations' scores are the spread over boards. */
    @Benchmark
    @Warmup(iterations = 50, time = 10, timeUnit = TimeUnit.MILLISECONDS)
    @Measurement(iterations = 100, time = 5, timeUnit = TimeUnit.MILLISECONDS)
    public long spread8x8() {
        return method.find(word, ClusterMethod.POP_SIZE);
    }

    @Benchmark
    @OperationsPerInvocation(LARGE_BOARDS)
    public void mean64x64(Blackhole results) {
        for (long[] rows : largeBoards) {
            results.consume(method.find(rows, ClusterMethod.POP_SIZE));
        }
    }

    private long randomWord() {
        long cells = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            cells |= random.nextInt(100) < percentFull ? 1L << bit : 0;
        }
        return cells;
    }
}
