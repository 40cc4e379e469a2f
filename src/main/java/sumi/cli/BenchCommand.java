package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.cli.options.EngineFlags;
import sumi.command.reply.BenchReply;
import sumi.engine.Bench;

@Command(name = "bench", description = "Run a fixed one-thread search, whose node count is the build's signature.")
final class BenchCommand implements Callable<Integer> {
    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        return output.run(out -> {
            out.showProgress("searching");
            out.show(new BenchReply(Bench.run(engine.options())));
        });
    }
}
