package sumi.command.tool;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sumi.analysis.Estimate;
import sumi.board.Position;
import sumi.command.options.EngineFlags;
import sumi.command.reply.EstimateErrors;
import sumi.command.reply.EvaluatedPosition;
import sumi.command.reply.Evaluation;
import sumi.command.reply.Hints;
import sumi.game.format.PositionReader;
import sumi.io.Shard;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;

@Command(name = "eval", description = "Score positions without a search, or by one with --level.")
public final class EvalCommand implements Tool {

    @Parameters(paramLabel = "FILE", arity = "0..1", description = SolveCommand.POSITIONS)
    private @Nullable String file;

    @Mixin
    private EngineFlags flags;

    @Override
    public Reply run(ToolContext context) {
        Optional<Limits> limits = flags.settings().limits();
        Reporter reporter = context.reporter();
        if (file == null) {
            Position position = context.sessionInPlaceOfFile().position();
            return new Evaluation(context.withEngine(
                    flags,
                    engine -> Estimate.of(position, engine, limits, context.stop(), Hints.progressTo(reporter))));
        }
        EstimateErrors errors = new EstimateErrors();
        try (PositionReader reader = new PositionReader(context.open(file))) {
            flags.batch(Shard.WHOLE, context.stop(), reporter).evaluate(reader, limits, checked -> {
                reporter.show(new EvaluatedPosition(checked));
                errors.add(checked);
            });
        }
        errors.summary().ifPresent(reporter::summarize);
        return Reply.NONE;
    }
}
