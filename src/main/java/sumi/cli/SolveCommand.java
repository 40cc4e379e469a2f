package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.CheckedSolution;
import sumi.cli.options.EngineFlags;
import sumi.cli.options.ShardFlag;
import sumi.command.reply.SolveTotals;
import sumi.command.reply.SolvedPosition;
import sumi.game.format.PositionReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.render.PlainText;
import sumi.search.SolveMode;

@Command(name = "solve", description = "Solve positions exactly, and check the scores that the file gives.")
final class SolveCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Boards, OBF or script lines; - for stdin.")
    private String file;

    @Option(names = "--wld", description = "Prove only win, loss or draw: a score of +1, -1 or 0.")
    private boolean winLossDraw;

    @Option(names = "--all-moves", description = "Find the exact score of every move.")
    private boolean allMoves;

    @Option(names = "--obf", description = "Print the results as OBF.")
    private boolean obf;

    @Mixin
    private ShardFlag shard;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        SolveMode mode = mode();
        try (PositionReader reader =
                new PositionReader(Input.open(file, output.streams().in()))) {
            return output.run(out -> {
                SolveTotals totals = new SolveTotals();
                engine.batch(shard.shard(), out).solve(reader, mode, solution -> {
                    show(solution, out);
                    totals.add(solution);
                });
                if (!obf && !output.json()) {
                    totals.summary().ifPresent(out::showSummary);
                }
            });
        }
    }

    private SolveMode mode() {
        if (winLossDraw && (allMoves || obf)) {
            throw new BadInputException(
                    "--wld finds no scores, so it cannot go with " + (obf ? "--obf" : "--all-moves"));
        }
        if (obf && output.json()) {
            throw new BadInputException("--obf and --json are two forms of output: choose one");
        }
        if (winLossDraw) {
            return SolveMode.WIN_LOSS_DRAW;
        }
        return allMoves ? SolveMode.ALL_MOVES : SolveMode.BEST_MOVE;
    }

    private void show(CheckedSolution solution, Output out) {
        out.show(obf ? new PlainText("obf", solution.toObf()) : new SolvedPosition(solution));
        solution.disagreement().ifPresent(how -> {
            out.warn(solution.source().place() + ": " + how);
            out.worsenStatus(ExitStatus.CHECK_FAILED);
        });
    }
}
