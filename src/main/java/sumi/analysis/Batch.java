package sumi.analysis;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.game.format.RecordReader;
import sumi.io.Shard;
import sumi.render.Numbers;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * Solves, evaluates or reviews each record of a file. Results come in the file's order, one at a time. A bad record
 * goes to the reporter in its turn, and the rest still run.
 *
 * @param sizesTable whether the size of the table is chosen to suit the records, or is that of {@code options}
 */
public record Batch(EngineOptions options, boolean sizesTable, Shard shard, Reporter reporter) {
    public void solve(PositionReader reader, SolveMode mode, Consumer<CheckedSolution> results) {
        SolvePlan plan = new SolvePlan(options.searchThreads());
        boolean isLongFile = Effort.SOLVING.isLong(reader, shard);
        forEach(reader, (record, pool) -> {
            Position position = record.value().position();
            boolean isLong = isLongFile || Effort.SOLVING.isLong(position);
            plan.admit(position.empties());
            pool.use(withTable(plan.hashMegabytes()), plan.engines());
            pool.submit(engine -> solve(record, mode, prepared(engine, isLong), pool.stop()), results);
        });
    }

    /** By a search within {@code limits} or, with none, by the static evaluation. */
    public void evaluate(PositionReader reader, Optional<Limits> limits, Consumer<CheckedEstimate> results) {
        boolean isLong = limits.isPresent() && Effort.of(limits.get(), 0).isLong(reader, shard);
        forEach(reader, (record, pool) -> {
            limits.ifPresentOrElse(
                    given -> follow(SearchPlan.of(given, 0), pool, record, reader), () -> pool.use(withTable(1), 1));
            pool.submit(engine -> evaluate(record, limits, prepared(engine, isLong), pool.stop()), results);
        });
    }

    /**
     * Each review comes with its game's number in the file.
     *
     * @param skipped the plies that are not charged to the players, in place of those that each game imposes
     */
    public void review(
            GameReader reader,
            Limits limits,
            int exactEmpties,
            Optional<Integer> skipped,
            BiConsumer<Long, GameReview> results) {
        SearchPlan plan = SearchPlan.of(limits, exactEmpties);
        forEach(reader, (record, pool) -> {
            follow(plan, pool, record, reader);
            Game game = skipped.map(record.value()::withImposedPlies).orElse(record.value());
            boolean isLong = Effort.of(limits, exactEmpties).isLong(game);
            pool.submit(
                    engine -> review(
                            record.number(),
                            game,
                            new Reviewer(prepared(engine, isLong), limits, exactEmpties),
                            pool.stop()),
                    review -> results.accept(record.number(), review));
        });
    }

    private <T> void forEach(RecordReader<T> reader, BiConsumer<FileRecord.Good<T>, EnginePool> submit) {
        try (EnginePool pool = new EnginePool()) {
            for (FileRecord<T> record : reader) {
                if (shard.owns(record.number())) {
                    switch (record) {
                        case FileRecord.Good<T> good -> submit.accept(good, pool);
                        case FileRecord.Bad<T> bad -> pool.inTurn(() -> reporter.refuse(bad.fault()));
                    }
                }
            }
            pool.finish();
        }
    }

    private CheckedSolution solve(FileRecord.Good<Problem> record, SolveMode mode, Engine engine, StopSignal stop) {
        Position position = record.value().position();
        String doing = "solving position " + record.number() + ", " + position.empties() + " empties";
        reporter.showProgress(doing);
        SearchResult result =
                engine.solve(position, mode, stop, soFar -> reporter.showProgress(doing + describe(soFar)));
        return new CheckedSolution(record, mode, result);
    }

    private CheckedEstimate evaluate(
            FileRecord.Good<Problem> record, Optional<Limits> limits, Engine engine, StopSignal stop) {
        reporter.showProgress("evaluating position " + record.number());
        if (limits.isPresent()) {
            engine.clearTable();
        }
        Estimate estimate = Estimate.of(record.value().position(), engine, limits, stop, _ -> {});
        return new CheckedEstimate(record.number(), estimate, record.value().score());
    }

    private GameReview review(long number, Game game, Reviewer reviewer, StopSignal stop) {
        String doing = "reviewing game " + number;
        reporter.showProgress(doing);
        return reviewer.reviewAfresh(
                game,
                stop,
                score -> reporter.showProgress(doing + ": " + Numbers.counted(score.ply(), "move") + " to go"));
    }

    private void follow(SearchPlan plan, EnginePool pool, FileRecord<?> record, RecordReader<?> reader) {
        int engines = plan.engines(options.searchThreads(), record, reader);
        pool.use(withTable(plan.hashMegabytes() * engines), engines);
    }

    private static Engine prepared(Engine engine, boolean isLongJob) {
        if (isLongJob) {
            engine.prepareForLongJob();
        }
        return engine;
    }

    private EngineOptions withTable(int wantedMegabytes) {
        return sizesTable ? options.withHash(EngineOptions.hashThatFits(wantedMegabytes)) : options;
    }

    private static String describe(SearchResult soFar) {
        return soFar.best()
                .map(line -> ": " + line.move() + " " + Numbers.score(line.score(), line.exact()) + " at depth "
                        + line.depth() + ", " + line.confidence() + "%")
                .orElse("");
    }
}
