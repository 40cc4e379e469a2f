package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.engine.Engine;
import sumi.game.format.FileRecord;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.protocol.Numbers;
import sumi.search.SearchResult;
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

    private final SolveTable table = new SolveTable();

    @Override
    public Integer call() {
        SolveMode mode = mode();
        Streams streams = output.streams();
        SolvePlan plan = new SolvePlan(engine.threads(), Runtime.getRuntime().maxMemory() >> 20);
        try (PositionReader reader = new PositionReader(Input.open(file, streams.in()));
                Batch batch = new Batch(streams)) {
            batch.forEach(reader, shard.shard(), item -> {
                plan.admit(item.value().position().empties());
                batch.use(engine.options(plan.hashMegabytes()), plan.engines());
                batch.submit(solver -> solve(item, mode, solver, batch));
            });
            batch.progress().above(() -> table.printTotals(streams.out()));
            return batch.status();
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

    private Runnable solve(FileRecord.Good<Problem> item, SolveMode mode, Engine solver, Batch batch) {
        String doing = "solving position " + item.number() + ", "
                + item.value().position().empties() + " empties";
        batch.progress().update(doing);
        SearchResult result = solver.solve(
                item.value().position(),
                mode,
                batch.stop(),
                soFar -> batch.progress().update(doing + describe(soFar)));
        CheckedSolution solution = new CheckedSolution(item.number(), item.value(), mode, result);
        return () -> {
            print(solution);
            solution.disagreement()
                    .ifPresent(how -> batch.complain(item.place() + ": " + how, ExitStatus.CHECK_FAILED));
        };
    }

    private static String describe(SearchResult soFar) {
        return soFar.best()
                .map(line -> ": " + line.move() + " " + Numbers.score(line.score(), line.exact()) + " at depth "
                        + line.depth() + ", " + line.confidence() + "%")
                .orElse("");
    }

    private void print(CheckedSolution solution) {
        Streams streams = output.streams();
        if (output.json()) {
            JsonOutput.print(streams, solution::writeJson);
        } else if (obf) {
            streams.out().println(solution.toObf());
        } else {
            table.printRow(streams.out(), solution);
        }
        streams.out().flush();
    }
}
