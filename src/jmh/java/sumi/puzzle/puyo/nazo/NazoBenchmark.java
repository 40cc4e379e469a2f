package sumi.puzzle.puyo.nazo;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;

/** The time to find every solution of a puzzle on one thread. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class NazoBenchmark {
    private static final Grid HALF_FULL = Field.FORMAT.parse("..Y.B./.GYBRY/GRGYBR/RGYBRY/RGYBRY/RGYBRY");
    private static final List<Pair> THREE_PAIRS = pairs("RG BY GB");
    private static final Goal CHAIN = Goal.parse("chain 5");

    @State(Scope.Thread)
    public static class FivePairs {
        /** A field and its pairs. The last was found by hill climbing, for the most chain steps in the whole search. */
        @Param({
            "..Y.B./.GYBRY/GRGYBR/RGYBRY/RGYBRY/RGYBRY RG BY GB YR BG",
            "YYYGRP/OPPPOP/RGYGRP/RYBBRO/YBGGRO/YBYOPP/BRBGYO/YOYGYY/RBBGBR YG YG YG YG GP"
        })
        public String start;

        @Param({"clear all", "chain 9", "colors 3", "size 5 purple", "total cells 40"})
        public String goal;
    }

    @Benchmark
    public NazoSolutions threePairs() {
        return solve(new NazoPuzzle(Field.of(HALF_FULL), THREE_PAIRS, CHAIN));
    }

    @Benchmark
    public List<List<Placement>> threePairsByTheTwin() {
        return new NaiveSolver(HALF_FULL, THREE_PAIRS).solutions(CHAIN);
    }

    @Benchmark
    public NazoSolutions fivePairs(FivePairs state) {
        String[] parts = state.start.split(" ", 2);
        return solve(new NazoPuzzle(Field.of(Field.FORMAT.parse(parts[0])), pairs(parts[1]), Goal.parse(state.goal)));
    }

    private static NazoSolutions solve(NazoPuzzle puzzle) {
        return new NazoSolver(1, NazoSolver.ALL, 100_000).solve(puzzle, (_, _) -> false);
    }

    private static List<Pair> pairs(String pairs) {
        return Stream.of(pairs.split(" ", 0)).map(Pair::parse).toList();
    }
}
