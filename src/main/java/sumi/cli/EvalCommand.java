package sumi.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sumi.cli.options.EngineFlags;
import sumi.command.reply.EstimateErrors;
import sumi.command.reply.EvaluatedPosition;
import sumi.game.format.PositionReader;
import sumi.io.Input;
import sumi.io.Shard;
import sumi.search.Limits;

@Command(name = "eval", description = "Score positions by the static evaluation, or by a search with --level.")
final class EvalCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "Boards, OBF or script lines; - for stdin.")
    private String file;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        Optional<Limits> limits = engine.settings().limits();
        try (PositionReader reader =
                new PositionReader(Input.open(file, output.streams().in()))) {
            return output.run(out -> {
                EstimateErrors errors = new EstimateErrors();
                engine.batch(Shard.WHOLE, out).evaluate(reader, limits, estimate -> {
                    out.show(new EvaluatedPosition(estimate));
                    errors.add(estimate);
                });
                errors.summary().ifPresent(out::showSummary);
            });
        }
    }
}
