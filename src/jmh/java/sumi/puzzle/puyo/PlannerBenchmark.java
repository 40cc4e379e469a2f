package sumi.puzzle.puyo;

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

/** The time of {@code puyo best} on a half-full field, with pairs of two colours, which have the most placements. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class PlannerBenchmark {
    @Param({"3", "4"})
    public int pairs;

    private final Field field = Field.of(Field.FORMAT.parse("..Y.B./.GYBRY/GRGYBR/RGYBRY/RGYBRY/RGYBRY"));
    private final List<Pair> next =
            Stream.of("RG", "BY", "GB", "YR").map(Pair::parse).toList();

    @Benchmark
    public Planner.Plan best() {
        return Planner.best(field, next.subList(0, pairs), () -> false);
    }
}
