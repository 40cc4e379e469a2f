package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Require;
import sumi.review.Reviewer;
import sumi.search.Limits;

@Command(name = "analyze", description = "Review games: each move's score and loss, and the move that decided.")
final class AnalyzeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Transcripts, GGF, SGF, PGN or WTHOR; - for stdin.")
    private String file;

    @Option(
            names = "--exact",
            paramLabel = "N",
            description = "Solve positions from N empty squares on, at any level (default: ${DEFAULT-VALUE}).")
    private int exactEmpties = Reviewer.DEFAULT_EXACT_EMPTIES;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with the graph and a board.")
    private @Nullable Path html;

    @Mixin
    private ShardFlag shard;

    @Mixin
    private OutputFlags output;

    @Mixin
    private EngineFlags engine;

    @Override
    public Integer call() {
        Require.inRange("--exact", exactEmpties, 0, 64);
        Streams streams = output.streams();
        Input input = Input.open(file, streams.in());
        try (GameReader reader = new GameReader(input);
                Batch batch = new Batch(streams)) {
            if (html == null) {
                reviewAll(reader, batch, _ -> {});
            } else if (input.isFile(html)) {
                throw new BadInputException("--html " + html + " would overwrite the games");
            } else {
                ReviewPage.write(html, page -> reviewAll(reader, batch, page));
            }
            return batch.status();
        }
    }

    private void reviewAll(GameReader reader, Batch batch, Consumer<ReviewReply> page) {
        Limits limits = engine.limits().orElse(Limits.ofLevel(Reviewer.DEFAULT_LEVEL));
        SearchPlan plan = SearchPlan.of(limits, exactEmpties);
        batch.forEach(reader, shard.shard(), item -> {
            plan.apply(batch, engine, item, reader);
            batch.submit(searcher -> {
                ReviewReply reply = review(item, limits, searcher, batch);
                return () -> {
                    output.print(reply);
                    page.accept(reply);
                };
            });
        });
    }

    private ReviewReply review(FileRecord<Game> item, Limits limits, Engine searcher, Batch batch) {
        String doing = "reviewing game " + item.number();
        batch.progress().update(doing);
        searcher.clearTable();
        return new ReviewReply(
                item.number(),
                new Reviewer(searcher, limits, exactEmpties)
                        .review(
                                item.get(),
                                batch.stop(),
                                score -> batch.progress()
                                        .update(doing + ": " + Figures.count(score.ply(), "move") + " to go")));
    }
}
