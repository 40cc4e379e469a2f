package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.engine.Bench;
import sumi.io.Progress;

@Command(name = "bench", description = "Run a fixed one-thread search, whose node count is the build's signature.")
final class BenchCommand implements Callable<Integer> {
    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        Bench bench = run();
        if (output.json()) {
            JsonOutput.print(
                    output.streams(),
                    json -> json.put("nodes", bench.nodes())
                            .putSeconds("seconds", bench.elapsed())
                            .put("kernel", bench.kernel()));
        } else {
            output.streams()
                    .out()
                    .println(Figures.speed(bench.nodes(), "nodes", bench.elapsed()) + ", " + bench.kernel());
        }
        return ExitStatus.SUCCESS;
    }

    private Bench run() {
        try (Progress progress = Progress.onStderr()) {
            progress.update("searching");
            return Bench.run(engine.options());
        }
    }
}
