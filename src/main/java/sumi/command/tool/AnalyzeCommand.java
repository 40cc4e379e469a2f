package sumi.command.tool;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.analysis.Batch;
import sumi.analysis.GameReview;
import sumi.analysis.ReviewListener;
import sumi.analysis.ReviewPlan;
import sumi.analysis.ReviewSettings;
import sumi.analysis.ReviewedGame;
import sumi.analysis.Reviewer;
import sumi.analysis.SavedReview;
import sumi.analysis.player.PlayerGames;
import sumi.command.core.ForceOption;
import sumi.command.options.DatabaseOptions;
import sumi.command.options.EngineFlags;
import sumi.command.reply.review.ReviewOutput;
import sumi.command.reply.review.ReviewPage;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.files.GameFiles;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.session.Session;

@Command(name = "analyze", description = "Review games move by move, or sum up where one player's discs go.")
public final class AnalyzeCommand implements Tool {
    @Parameters(
            paramLabel = "FILE",
            description = GameFiles.DESCRIPTION + " With none: the database for --player, or a session's game.")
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

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Also write the games with their reviews, as .sgf or .pgn. It may be the file that is read.")
    private @Nullable Path save;

    @Option(names = "--again", description = "Search even where a review was saved with the game.")
    private boolean again;

    @Option(names = "--player", paramLabel = "NAME", description = "Review this player's games, and sum them up.")
    private @Nullable String player;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "Only the player's latest N games (default: all in files, " + PlayerGames.USUAL_COUNT
                    + " in the database).")
    private @Nullable Integer limit;

    @Mixin
    private DatabaseOptions.Range range;

    @Mixin
    private ForceOption force;

    @Option(names = "--shard", paramLabel = "K/N", description = "Review only games K, K+N, K+2N and so on.")
    private Shard shard = Shard.WHOLE;

    @Mixin
    private EngineFlags flags;

    @Spec
    private CommandSpec spec;

    @Override
    public Reply run(ToolContext context) {
        checkOptions(context);
        if (html == null) {
            review(context, new ReviewOutput(context.reporter(), Optional.empty()));
        } else {
            ReviewPage.write(
                    html,
                    force.overwrite(context.reporter()),
                    page -> review(context, new ReviewOutput(context.reporter(), Optional.of(page))));
        }
        return Reply.NONE;
    }

    private void checkOptions(ToolContext context) {
        if (player == null) {
            refuse("needs --player", "--db", "--color", "--event", "--since", "--until", "--limit");
        }
        if (files.isEmpty()) {
            refuse("needs a FILE", "--game");
        } else {
            refuse("cannot go with a FILE: the games come from one or the other", "--db");
        }
        if (html != null && files.stream().anyMatch(file -> context.isSameFile(file, html))) {
            throw new BadInputException("--html " + html + " would overwrite the games");
        }
        if (html != null && html.equals(save)) {
            throw new BadInputException("--html and --save name the same file");
        }
    }

    private void review(ToolContext context, ReviewOutput output) {
        if (player != null) {
            PlayerGames own = files.isEmpty() ? fromDatabase(player, context) : fromFiles(player, context);
            if (own.games().isEmpty()) {
                throw new BadInputException(own.player().text() + " has no such games");
            }
            reviewAll(own.games(), context, done -> output.showOwnGame(own.player(), done));
            output.showSummary(own.player());
        } else if (files.isEmpty()) {
            reviewSession(context, output);
        } else if (save != null) {
            List<FileRecord.Good<ParsedGame>> all = new ArrayList<>();
            open(context).forEach(all::add, context.reporter()::refuse);
            reviewAll(all, context, output::showGame);
        } else {
            try (GameFiles games = open(context)) {
                batch(context).review(games, games::isOnly, plan(), output::showGame);
            }
        }
    }

    private void reviewAll(List<FileRecord.Good<ParsedGame>> games, ToolContext context, Consumer<ReviewedGame> show) {
        ReviewPlan plan = plan();
        Consumer<Consumer<ReviewedGame>> work =
                keep -> batch(context).review(games.iterator(), _ -> games.size() == 1, plan, show.andThen(keep));
        if (save == null) {
            work.accept(_ -> {});
            return;
        }
        ReviewFile file = new ReviewFile(save, force.overwrite(context.reporter()), context.reporter());
        if (files.size() == 1 && context.isSameFile(files.getFirst(), save)) {
            file.update(work);
        } else {
            file.write(games, work);
        }
    }

    /** The review stays with the session's game, to be saved with it. */
    private void reviewSession(ToolContext context, ReviewOutput output) {
        Session session = context.sessionInPlaceOfFile();
        refuse("needs a FILE; 'save' writes a session's game with its review", "--save");
        ReviewPlan plan = plan();
        GameCursor place = session.cursor();
        Game line = session.keptLine();
        Optional<GameReview> saved = plan.takesSaved() ? SavedReview.of(place.tree(), line) : Optional.empty();
        ReviewListener progress = score ->
                context.reporter().showProgress("reviewing: " + Numbers.counted(score.ply(), "move") + " to go");
        GameReview review = saved.orElseGet(() -> context.withEngine(
                flags,
                engine -> new Reviewer(engine, plan.settings())
                        .reviewAfresh(plan.withSkipped(line), context.stop(), progress)));
        session.moveTo(new GameCursor(SavedReview.into(place.tree(), review), place.line(), place.ply()));
        GameTree notes = session.keptTree();
        output.showGame(new ReviewedGame(1, new ParsedGame(line, true, () -> notes), review, saved.isPresent()));
    }

    private PlayerGames fromFiles(String name, ToolContext context) {
        GameFilter filter = range.filterFor(name);
        int most = limitOr(Integer.MAX_VALUE);
        try (GameFiles games = open(context)) {
            return PlayerGames.among(games, name, context.reporter()::refuse)
                    .where(filter::takes)
                    .latest(most);
        }
    }

    private PlayerGames fromDatabase(String name, ToolContext context) {
        try (GameDatabase database = range.open()) {
            if (Stream.of(html, save).anyMatch(path -> path != null && database.isStoredIn(path))) {
                throw new BadInputException("that would overwrite the database");
            }
            PlayerGames own = database.latestOf(range.filterFor(name), limitOr(PlayerGames.USUAL_COUNT));
            if (limit == null && own.games().size() == PlayerGames.USUAL_COUNT) {
                context.reporter().warn("reviewing the latest " + PlayerGames.USUAL_COUNT + " games; see --limit");
            }
            return own;
        }
    }

    /** An option that says how to search asks for a search. */
    private ReviewPlan plan() {
        return new ReviewPlan(
                ReviewSettings.of(flags.settings().limits())
                        .solvingFrom(Require.inRange("--exact", exactEmpties, 0, 64)),
                Optional.ofNullable(skip).map(plies -> Require.atLeast("--skip", plies, 0)),
                !again
                        && flags.settings().limits().isEmpty()
                        && given("--exact", "--skip", "--weights", "--book", "--no-book")
                                .isEmpty());
    }

    private GameFiles open(ToolContext context) {
        GameFiles games = context.games(files);
        if (game != null) {
            games.keepOnly(Require.atLeast("--game", game, 1));
        }
        return games;
    }

    private Batch batch(ToolContext context) {
        return flags.batch(shard, context.stop(), context.reporter());
    }

    private int limitOr(int byDefault) {
        return Require.atLeast("--limit", Objects.requireNonNullElse(limit, byDefault), 1);
    }

    private void refuse(String reason, String... options) {
        given(options).ifPresent(option -> {
            throw new BadInputException(option + " " + reason);
        });
    }

    private Optional<String> given(String... options) {
        return Stream.of(options)
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .findFirst();
    }
}
