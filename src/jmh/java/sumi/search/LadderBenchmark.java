package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.search.exact.FastestFirst;

/** The time of one null-window test on each of the solver's lower rungs, with the JVM's options as Sumi runs. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(iterations = 3, time = 1, timeUnit = TimeUnit.SECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"@src/main/resources/sumi/cli/jvm.options", "-Dsumi.kernel=vector"})
public class LadderBenchmark {
    /** Too many for the CPU to learn their branches by heart. */
    private static final int TESTS = 10_000;

    @Param({"3", "4", "5", "7", "11"})
    int empties;

    /** In discs, from the true score to the bound. */
    @Param({"0", "8"})
    int distance;

    private final FastestFirst ladder = new FastestFirst();
    private final List<Test> tests = new ArrayList<>();

    private record Test(long player, long opponent, long moves, int beta) {}

    @Setup
    public void prepare() {
        for (int seed = 0; tests.size() < TESTS; seed++) {
            Position position = Positions.playedOut(seed, empties);
            if (position.empties() == empties) {
                int score = scoreOf(position);
                int beta = Math.clamp(seed % 2 == 0 ? score - distance : score + distance + 1, -63, 64);
                tests.add(new Test(position.player(), position.opponent(), position.mobility(), beta));
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(TESTS)
    public int nullWindow() {
        ladder.clear();
        int sum = 0;
        for (Test test : tests) {
            sum += ladder.test(test.player(), test.opponent(), test.moves(), empties, test.beta());
        }
        return sum;
    }

    private int scoreOf(Position position) {
        int lower = -64;
        int upper = 64;
        while (lower < upper) {
            int beta = Math.ceilDiv(lower + upper, 2);
            int bound = ladder.test(position.player(), position.opponent(), position.mobility(), empties, beta);
            if (bound >= beta) {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        return lower;
    }
}
