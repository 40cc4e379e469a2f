package sumi.command.tool;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.ReviewListener;
import sumi.analysis.ReviewPlan;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.command.core.ForceOption;
import sumi.command.options.EngineFlags;
import sumi.command.reply.ReviewPage;
import sumi.command.reply.ReviewReply;
import sumi.game.Game;
import sumi.game.format.files.GameFiles;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.render.Numbers;
import sumi.render.Reply;

@Command(name = "analyze", description = "Review games: each move's score and loss, and the move that decided.")
public final class AnalyzeCommand implements Tool {
    @Parameters(paramLabel = "FILE", description = GameFiles.DESCRIPTION + " A session's game needs none.")
    private List<String> files = List.of();

    @Option(names = "--game", paramLabel = "N", description = "Review only the Nth game.")
    private @Nullable Integer game;

    @Option(
            names = "--skip",
            paramLabel = "PLIES",
            description = "Charge nobody for the first PLIES moves (default: 8 in an XOT game, else 0).")
    private @Nullable Integer skip;

    @Option(
            names = "--exact",
            paramLabel = "N",
            description = "Solve positions from N empty squares on, at any level (default: ${DEFAULT-VALUE}).")
    private int exactEmpties = ReviewSettings.DEFAULT.exactEmpties();

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with the graph and a board.")
    private @Nullable Path html;

    @Mixin
    private ForceOption force;

    @Option(names = "--shard", paramLabel = "K/N", description = "Review only games K, K+N, K+2N and so on.")
    private Shard shard = Shard.WHOLE;

    @Mixin
    private EngineFlags flags;

    @Override
    public Reply run(ToolContext context) {
        if (html == null) {
            review(context, context.reporter()::show);
        } else {
            refuseToOverwriteGames(html, context);
            ReviewPage.write(
                    html,
                    force.overwrite(context.reporter()),
                    page -> review(context, page.andThen(context.reporter()::show)));
        }
        return Reply.NONE;
    }

    private void review(ToolContext context, Consumer<ReviewReply> results) {
        ReviewSettings settings = ReviewSettings.of(flags.settings().limits())
                .solvingFrom(Require.inRange("--exact", exactEmpties, 0, 64));
        Optional<Integer> skipped = Optional.ofNullable(skip).map(plies -> Require.atLeast("--skip", plies, 0));
        if (files.isEmpty()) {
            Game line = context.sessionInPlaceOfFile().keptLine();
            if (game != null) {
                throw new BadInputException("--game needs a FILE");
            }
            results.accept(review(skipped.map(line::withImposedPlies).orElse(line), settings, context));
            return;
        }
        try (GameFiles games = context.games(files)) {
            if (game != null) {
                games.keepOnly(Require.atLeast("--game", game, 1));
            }
            flags.batch(shard, context.stop(), context.reporter())
                    .review(
                            games,
                            games::isOnly,
                            new ReviewPlan(settings, skipped, false),
                            done -> results.accept(new ReviewReply(done.number(), done.review())));
        }
    }

    private ReviewReply review(Game line, ReviewSettings settings, ToolContext context) {
        ReviewListener progress = score ->
                context.reporter().showProgress("reviewing: " + Numbers.counted(score.ply(), "move") + " to go");
        return new ReviewReply(
                1,
                context.withEngine(
                        flags, engine -> new Reviewer(engine, settings).reviewAfresh(line, context.stop(), progress)));
    }

    private void refuseToOverwriteGames(Path page, ToolContext context) {
        for (String file : files) {
            Path path = Path.of(context.fileName(file));
            if (Files.isRegularFile(path)) {
                try (Input input = Input.open(path)) {
                    if (input.isFile(page)) {
                        throw new BadInputException("--html " + page + " would overwrite the games");
                    }
                }
            }
        }
    }
}
