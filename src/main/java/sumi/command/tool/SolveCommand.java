package sumi.command.tool;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.CheckedSolution;
import sumi.board.Position;
import sumi.command.options.EngineFlags;
import sumi.command.reply.Hints;
import sumi.command.reply.Solution;
import sumi.command.reply.SolveTotals;
import sumi.command.reply.SolvedPosition;
import sumi.game.format.PositionReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Shard;
import sumi.render.PlainText;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.SolveMode;

@Command(name = "solve", description = "Solve positions exactly, and check the scores that the file gives.")
public final class SolveCommand implements Tool {
    static final String POSITIONS = "Boards, OBF or script lines; - for stdin (default: a session's position).";

    @Parameters(paramLabel = "FILE", arity = "0..1", description = POSITIONS)
    private @Nullable String file;

    @Option(names = "--wld", description = "Prove only win, loss or draw: a score of +1, -1 or 0.")
    private boolean winLossDraw;

    @Option(names = "--all-moves", description = "Find the exact score of every move.")
    private boolean allMoves;

    @Option(names = "--obf", description = "Print the results as OBF.")
    private boolean obf;

    @Option(names = "--shard", paramLabel = "K/N", description = "Solve only positions K, K+N, K+2N and so on.")
    private Shard shard = Shard.WHOLE;

    @Mixin
    private EngineFlags flags;

    @Override
    public Reply run(ToolContext context) {
        SolveMode mode = mode(context.json());
        if (file != null) {
            return solveAll(context.open(file), mode, context);
        }
        Position position = context.sessionInPlaceOfFile().position();
        if (obf || mode != SolveMode.BEST_MOVE) {
            return solveAll(Input.of(position.toString()), mode, context);
        }
        return new Solution(
                position,
                context.withEngine(
                        flags,
                        engine -> engine.solve(position, mode, context.stop(), Hints.progressTo(context.reporter()))));
    }

    private Reply solveAll(Input input, SolveMode mode, ToolContext context) {
        SolveTotals totals = new SolveTotals();
        try (PositionReader reader = new PositionReader(input)) {
            flags.batch(shard, context.stop(), context.reporter()).solve(reader, mode, solution -> {
                show(solution, context.reporter());
                totals.add(solution);
            });
        }
        if (!obf && !context.json()) {
            totals.summary().ifPresent(context.reporter()::summarize);
        }
        return Reply.NONE;
    }

    private SolveMode mode(boolean json) {
        if (winLossDraw && (allMoves || obf)) {
            throw new BadInputException(
                    "--wld finds no scores, so it cannot go with " + (obf ? "--obf" : "--all-moves"));
        }
        if (obf && json) {
            throw new BadInputException("--obf and --json are two forms of output: choose one");
        }
        if (winLossDraw) {
            return SolveMode.WIN_LOSS_DRAW;
        }
        return allMoves ? SolveMode.ALL_MOVES : SolveMode.BEST_MOVE;
    }

    private void show(CheckedSolution solution, Reporter out) {
        out.show(obf ? new PlainText("obf", solution.toObf()) : new SolvedPosition(solution));
        solution.disagreement().ifPresent(how -> {
            out.warn(solution.source().place() + ": " + how);
            out.failCheck();
        });
    }
}
