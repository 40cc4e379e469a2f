package sumi.puzzle.just10;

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
import sumi.puzzle.grid.Grid;

/** The time to find the count and the coverage of a random square grid. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class FinderBenchmark {
    /** Cells from 1 to 9, target 10. */
    @State(Scope.Thread)
    public static class Small {
        @Param({"NAIVE", "PREFIX", "TWO_POINTER", "IMOS", "AUTO"})
        public FinderMethod method;

        @Param({"20", "50", "100"})
        public int side;

        Finder finder;

        @Setup
        public void fill() {
            finder = new Finder(randomGrid(side, 9), 10, method);
        }
    }

    /** 500×500, with rectangles of many cells. */
    @State(Scope.Thread)
    public static class LargeTarget {
        @Param({"TWO_POINTER", "IMOS", "AUTO"})
        public FinderMethod method;

        /** The greatest cell, and the target. */
        @Param({"1:250", "5:250", "5:500"})
        public String input;

        Finder finder;

        @Setup
        public void fill() {
            String[] numbers = input.split(":", 2);
            finder = new Finder(randomGrid(500, Integer.parseInt(numbers[0])), Long.parseLong(numbers[1]), method);
        }
    }

    /** Cells from 1 to 9, target 10, by {@code auto}. */
    @State(Scope.Thread)
    public static class Growth {
        @Param({"500", "1000", "2000"})
        public int side;

        Finder finder;

        @Setup
        public void fill() {
            finder = new Finder(randomGrid(side, 9), 10, FinderMethod.AUTO);
        }
    }

    @Benchmark
    public Coverage small(Small state) {
        return state.finder.coverage(() -> false);
    }

    @Benchmark
    public Coverage largeTarget(LargeTarget state) {
        return state.finder.coverage(() -> false);
    }

    @Benchmark
    public Coverage growth(Growth state) {
        return state.finder.coverage(() -> false);
    }

    private static Grid randomGrid(int side, int maxCell) {
        SplittableRandom random = new SplittableRandom(1);
        return Grid.of(side, side, (_, _) -> random.nextInt(1, maxCell + 1));
    }
}
