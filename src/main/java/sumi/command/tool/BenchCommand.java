package sumi.command.tool;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.command.options.EngineFlags;
import sumi.engine.Bench;
import sumi.render.Numbers;
import sumi.render.Reply;

@Command(name = "bench", description = "Run a fixed one-thread search, whose node count is the build's signature.")
public final class BenchCommand implements Tool {
    @Mixin
    private EngineFlags engine;

    @Override
    public Reply run(ToolContext context) {
        context.reporter().showProgress("searching");
        Bench bench = Bench.run(engine.options());
        return Reply.of(
                Numbers.speed(bench.nodes(), "nodes", bench.elapsed()) + ", " + bench.kernel(),
                json -> json.put("nodes", bench.nodes())
                        .putSeconds("seconds", bench.elapsed())
                        .put("kernel", bench.kernel()));
    }
}
