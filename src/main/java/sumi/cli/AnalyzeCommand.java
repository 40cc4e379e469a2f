package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.Reviewer;
import sumi.cli.options.EngineFlags;
import sumi.cli.options.ShardFlag;
import sumi.command.ReviewOptions;
import sumi.command.reply.ReviewPage;
import sumi.command.reply.ReviewReply;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Require;
import sumi.search.Limits;

@Command(name = "analyze", description = "Review games: each move's score and loss, and the move that decided.")
final class AnalyzeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Transcripts, GGF, SGF, PGN or WTHOR; - for stdin.")
    private String file;

    @Option(names = "--game", paramLabel = "N", description = "Review only the file's Nth game.")
    private @Nullable Integer game;

    @Mixin
    private ReviewOptions review;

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
        review.check();
        Input input = Input.open(file, output.streams().in());
        try (GameReader reader = new GameReader(input)) {
            if (game != null) {
                reader.keepOnly(Require.atLeast("--game", game, 1));
            }
            if (html != null && input.isFile(html)) {
                throw new BadInputException("--html " + html + " would overwrite the games");
            }
            return output.run(out -> {
                if (html == null) {
                    review(reader, out, _ -> {});
                } else {
                    ReviewPage.write(html, page -> review(reader, out, page));
                }
            });
        }
    }

    private void review(GameReader reader, Output out, Consumer<ReviewReply> page) {
        Limits limits = engine.settings().limits().orElse(Limits.ofLevel(Reviewer.DEFAULT_LEVEL));
        engine.batch(shard.shard(), out)
                .review(reader, limits, review.exactEmpties(), review.skipped(), (number, reviewed) -> {
                    ReviewReply reply = new ReviewReply(number, reviewed);
                    out.show(reply);
                    page.accept(reply);
                });
    }
}
