package sumi.analysis;

import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Shard;
import sumi.render.Numbers;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/**
 * Solves, evaluates or reviews each record of a file. Results come in the file's order, one at a time. A bad record
 * goes to the reporter in its turn, and the rest still run. Once stopped, each method throws {@link
 * CancellationException}.
 *
 * @param sizesTable whether the size of the table is chosen to suit the records, or is that of {@code options}
 */
public record Batch(EngineOptions options, boolean sizesTable, Shard shard, StopSignal stop, Reporter reporter) {
    public void solve(PositionReader reader, SolveMode mode, Consumer<CheckedSolution> results) {
        SolvePlan plan = new SolvePlan(options.searchThreads(), mode);
        boolean isLongFile = Effort.SOLVING.isLong(reader, shard);
        forEach(reader.iterator(), (record, pool) -> {
            Position position = record.value().position();
            boolean isLong = isLongFile || Effort.SOLVING.isLong(position);
            plan.admit(position.empties());
            pool.use(tableMegabytes(plan.hashMegabytes()), plan.engines());
            pool.submit(engine -> solve(record, mode, prepared(engine, isLong)), results);
        });
    }

    /** By a search within {@code limits} or, with none, by the static evaluation. */
    public void evaluate(PositionReader reader, Optional<Limits> limits, Consumer<CheckedEstimate> results) {
        boolean isLong = limits.isPresent() && Effort.of(limits.get(), 0).isLong(reader, shard);
        forEach(reader.iterator(), (record, pool) -> {
            limits.ifPresentOrElse(
                    given -> follow(SearchPlan.of(given, 0), pool, () -> reader.isOnly(record)),
                    () -> pool.use(tableMegabytes(1), 1));
            pool.submit(engine -> evaluate(record, limits, prepared(engine, isLong)), results);
        });
    }

    /** {@code isOnly} tells whether no other game comes before or after a record. */
    public void review(
            Iterator<? extends FileRecord<ParsedGame>> games,
            Predicate<FileRecord<?>> isOnly,
            ReviewPlan plan,
            Consumer<ReviewedGame> results) {
        ReviewSettings settings = plan.settings();
        forEach(games, (FileRecord.Good<ParsedGame> record, EnginePool pool) -> {
            Optional<GameReview> saved = plan.takesSaved() ? SavedReview.of(record.value()) : Optional.empty();
            if (saved.isPresent()) {
                pool.inTurn(() -> results.accept(new ReviewedGame(record.number(), record.value(), saved.get(), true)));
                return;
            }
            follow(SearchPlan.of(settings.limits(), settings.exactEmpties()), pool, () -> isOnly.test(record));
            Game game = plan.withSkipped(record.value().mainLine());
            boolean isLong =
                    Effort.of(settings.limits(), settings.exactEmpties()).isLong(game);
            pool.submit(
                    engine -> review(record.number(), game, new Reviewer(prepared(engine, isLong), settings)),
                    review -> results.accept(new ReviewedGame(record.number(), record.value(), review, false)));
        });
    }

    private <T> void forEach(
            Iterator<? extends FileRecord<T>> records, BiConsumer<FileRecord.Good<T>, EnginePool> submit) {
        try (EnginePool pool = new EnginePool(options, stop)) {
            while (!stop.isStopped() && records.hasNext()) {
                FileRecord<T> record = records.next();
                // A file that cannot be read has no number, and concerns every shard.
                if (record.number() == 0 || shard.owns(record.number())) {
                    switch (record) {
                        case FileRecord.Good<T> good -> submit.accept(good, pool);
                        case FileRecord.Bad<T> bad -> pool.inTurn(() -> reporter.refuse(bad.fault()));
                    }
                }
            }
            pool.finish();
        }
        if (stop.isStopped()) {
            throw new CancellationException();
        }
    }

    private CheckedSolution solve(FileRecord.Good<Problem> record, SolveMode mode, Engine engine) {
        Position position = record.value().position();
        String doing = "solving position " + record.number() + ", " + position.empties() + " empties";
        reporter.showProgress(doing);
        SearchResult result =
                engine.solve(position, mode, stop, soFar -> reporter.showProgress(doing + describe(soFar)));
        return new CheckedSolution(record, mode, result);
    }

    private CheckedEstimate evaluate(FileRecord.Good<Problem> record, Optional<Limits> limits, Engine engine) {
        reporter.showProgress("evaluating position " + record.number());
        if (limits.isPresent()) {
            engine.clearTable();
        }
        Estimate estimate = Estimate.of(record.value().position(), engine, limits, stop, _ -> {});
        return new CheckedEstimate(record.number(), estimate, record.value());
    }

    private GameReview review(long number, Game game, Reviewer reviewer) {
        String doing = "reviewing game " + number;
        reporter.showProgress(doing);
        return reviewer.reviewAfresh(
                game,
                stop,
                score -> reporter.showProgress(doing + ": " + Numbers.counted(score.ply(), "move") + " to go"));
    }

    private void follow(SearchPlan plan, EnginePool pool, BooleanSupplier isOnly) {
        int engines = plan.engines(options.searchThreads(), isOnly);
        pool.use(tableMegabytes(plan.hashMegabytes() * engines), engines);
    }

    private static Engine prepared(Engine engine, boolean isLongJob) {
        if (isLongJob) {
            engine.prepareForLongJob();
        }
        return engine;
    }

    private int tableMegabytes(int wantedMegabytes) {
        return sizesTable ? EngineOptions.hashThatFits(wantedMegabytes) : options.hashMegabytes();
    }

    private static String describe(SearchResult soFar) {
        return soFar.best()
                .map(line -> ": " + line.move() + " " + Numbers.score(line.score(), line.exact()) + " at depth "
                        + line.depth() + ", " + line.confidence() + "%")
                .orElse("");
    }
}
