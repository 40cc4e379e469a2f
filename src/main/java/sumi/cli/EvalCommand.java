package sumi.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.game.format.FileRecord;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.io.Input;
import sumi.io.Shard;
import sumi.protocol.Numbers;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;

@Command(name = "eval", description = "Score positions by the static evaluation, or by a search with --level.")
final class EvalCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "Boards, OBF or script lines; - for stdin.")
    private String file;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    private long printed;
    private long compared;
    private double totalError;

    private record Estimate(double score, boolean exact, Optional<Move> move) {}

    @Override
    public Integer call() {
        Streams streams = output.streams();
        Optional<Limits> limits = engine.limits();
        try (PositionReader reader = new PositionReader(Input.open(file, streams.in()));
                Batch batch = new Batch(streams)) {
            batch.forEach(reader, Shard.WHOLE, item -> {
                if (limits.isEmpty()) {
                    batch.use(engine.options(1), 1);
                } else {
                    SearchPlan.of(limits.get(), 0).apply(batch, engine, item, reader);
                }
                batch.submit(evaluator -> {
                    batch.progress().update("evaluating position " + item.number());
                    Estimate estimate = estimate(item.value().position(), limits, evaluator, batch);
                    return () -> print(item, estimate);
                });
            });
            batch.progress().above(() -> printError(output.json() ? streams.err() : streams.out()));
            return batch.status();
        }
    }

    private static Estimate estimate(Position position, Optional<Limits> limits, Engine evaluator, Batch batch) {
        if (position.isOver()) {
            return new Estimate(position.finalScore(), true, Optional.empty());
        }
        if (limits.isEmpty()) {
            return new Estimate(evaluator.evaluate(position), false, Optional.empty());
        }
        evaluator.clearTable();
        SearchResult result = evaluator.search(position, limits.get(), 1, batch.stop(), _ -> {});
        return new Estimate(result.score(), result.exact(), result.best().map(Line::move));
    }

    private void print(FileRecord.Good<Problem> item, Estimate estimate) {
        Problem problem = item.value();
        problem.score().ifPresent(expected -> {
            compared++;
            totalError += Math.abs(estimate.score - expected);
        });
        if (output.json()) {
            JsonOutput.print(output.streams(), json -> {
                json.put("number", item.number())
                        .put("board", problem.position().toString())
                        .putScore("score", estimate.score, estimate.exact)
                        .put("exact", estimate.exact);
                estimate.move.ifPresent(move -> json.put("move", move.toString()));
                problem.score().ifPresent(expected -> json.put("expected", expected));
            });
            return;
        }
        if (printed++ == 0) {
            row(
                    "#",
                    "board",
                    "score",
                    estimate.move.isPresent() ? "move" : "",
                    problem.score().isPresent() ? "file" : "");
        }
        row(
                item.number(),
                problem.position(),
                Numbers.score(estimate.score, estimate.exact),
                estimate.move.map(Move::toString).orElse(""),
                problem.score().isPresent() ? Numbers.score(problem.score().getAsInt(), true) : "");
    }

    private void row(Object... cells) {
        PrintWriter out = output.streams().out();
        out.println(
                String.format(Locale.ROOT, "%5s  %-66s %7s  %-4s %4s", cells).stripTrailing());
        out.flush();
    }

    private void printError(PrintWriter out) {
        if (compared > 0) {
            out.println("mean absolute error: " + Numbers.decimal(totalError / compared, 2) + " discs over "
                    + Figures.count(compared, "position"));
        }
    }
}
