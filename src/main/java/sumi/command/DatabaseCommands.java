package sumi.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.command.core.ForceOption;
import sumi.command.options.DatabaseOptions;
import sumi.command.options.EngineFlags;
import sumi.command.options.MachineFlags;
import sumi.command.reply.database.GameRow;
import sumi.command.reply.database.GameRows;
import sumi.command.reply.database.MoveCounts;
import sumi.command.reply.database.PlayerSheet;
import sumi.command.tool.Tool;
import sumi.command.tool.ToolContext;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.PlayerReport;
import sumi.database.PlayerStudy;
import sumi.database.StoredGame;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.format.GameFormat;
import sumi.game.format.save.GameExport;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.render.Numbers;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The commands of the game database. */
@Command(
        name = "db",
        description = "Keep players' games, and search them by position.",
        subcommands = {
            DatabaseEdits.AddGames.class,
            DatabaseEdits.RemoveGames.class,
            DatabaseEdits.MergePlayers.class,
            DatabaseCommands.CountMoves.class,
            DatabaseCommands.ListGames.class,
            DatabaseCommands.OpenGame.class,
            DatabaseCommands.ReportOnPlayer.class
        })
final class DatabaseCommands {
    private DatabaseCommands() {}

    @Command(name = "moves", description = "Count the moves that were played from a position.")
    static final class CountMoves implements Tool {
        @Mixin
        private DatabaseOptions.Search search;

        @Option(
                names = "--scores",
                negatable = true,
                description = "Add the engine's scores and the book's (default: in the REPL).")
        private @Nullable Boolean scores;

        @Mixin
        private EngineFlags flags;

        @Override
        public Reply run(ToolContext context) {
            Game game = search.gameOr(context.game());
            MoveCounts counts;
            try (GameDatabase database = search.open()) {
                counts = new MoveCounts(database.moves(game.position(), search.filter()), game, List.of(), List.of());
            }
            boolean isInRepl =
                    context.session().isPresent() && context.reporter().isInteractive();
            return Objects.requireNonNullElse(scores, isInRepl && !context.json())
                            && !game.position().isOver()
                    ? context.withEngine(flags, engine -> withScores(counts, engine, context))
                    : counts;
        }

        private MoveCounts withScores(MoveCounts counts, Engine engine, ToolContext context) {
            context.reporter().showProgress(counts);
            Position position = counts.played().position();
            List<Line> book = engine.bookMoves(position)
                    .map(advice -> advice.result().lines())
                    .orElse(List.of());
            SearchSettings usual = context.session().map(Session::settings).orElse(SearchSettings.DEFAULT);
            SearchResult result = engine.search(
                    position,
                    flags.settings().limits().orElse(usual.offTheClock()),
                    Integer.MAX_VALUE,
                    context.stop(),
                    soFar -> context.reporter().showProgress(counts.withScores(soFar.lines(), book)));
            return counts.withScores(result.lines(), book);
        }
    }

    @Command(name = "games", description = "List or export the games that reached a position.")
    static final class ListGames implements Tool {
        private static final int LISTED_BY_DEFAULT = 20;

        @Mixin
        private DatabaseOptions.Search search;

        @Option(
                names = "--limit",
                paramLabel = "N",
                description = "Only the latest N (default: 20, but all in an export or a subcommand's JSON).")
        private @Nullable Integer limit;

        @Option(names = "--game", paramLabel = "N", description = "Only the game with this number.")
        private @Nullable Integer number;

        @Option(names = "--to", paramLabel = "FORMAT", description = "Export as transcript, ggf, sgf, pgn or obf.")
        private @Nullable GameFormat format;

        @Option(
                names = "--save",
                paramLabel = "FILE",
                description = "Export to a file, in the format of --to or of its extension, or else GGF.")
        private @Nullable Path file;

        @Mixin
        private ForceOption force;

        /** Every other {@code db} command takes these, so a script may give them to all. */
        @Mixin
        MachineFlags machine;

        @Override
        public Reply run(ToolContext context) {
            try (GameDatabase database = search.open()) {
                List<Integer> found = find(database, search.gameOr(context.game()));
                if (file != null) {
                    return save(database, found, file, context);
                }
                // A front end gets one reply, and a shell each game as it comes.
                if (format == null && context.session().isPresent()) {
                    List<GameRow> rows = load(database, first(found, LISTED_BY_DEFAULT), context)
                            .map(GameRow::new)
                            .toList();
                    return new GameRows(rows, found.size(), "db open N" + search.asOption());
                }
                boolean isForAProgram = format != null || context.json();
                List<Integer> listed = first(found, isForAProgram ? found.size() : LISTED_BY_DEFAULT);
                load(database, listed, context)
                        .map(game ->
                                format == null ? new GameRow(game) : new PlainText("game", format.write(game.game())))
                        .forEach(context.reporter()::show);
                return isForAProgram ? Reply.NONE : new Remark(GameRows.total(listed.size(), found.size()));
            }
        }

        private List<Integer> find(GameDatabase database, Game game) {
            List<Integer> found = database.find(game.position(), search.filter());
            return number == null
                    ? found
                    : Stream.of(database.game(number).number())
                            .filter(found::contains)
                            .toList();
        }

        private List<Integer> first(List<Integer> found, int byDefault) {
            int count = Require.atLeast("--limit", Objects.requireNonNullElse(limit, byDefault), 0);
            return found.subList(0, Math.min(count, found.size()));
        }

        private Reply save(GameDatabase database, List<Integer> found, Path path, ToolContext context) {
            if (database.isStoredIn(path)) {
                throw new BadInputException("--save " + path + " would overwrite the database");
            }
            List<Integer> saved = first(found, found.size());
            new GameExport(
                            path,
                            format != null ? format : GameFormat.forFile(path),
                            force.overwrite(context.reporter()))
                    .write(() -> load(database, saved, context).map(StoredGame::game));
            return new Remark("Saved " + Numbers.counted(saved.size(), "game") + " to " + path + ".");
        }

        private static Stream<StoredGame> load(GameDatabase database, List<Integer> numbers, ToolContext context) {
            return numbers.stream().map(next -> {
                if (context.stopped().getAsBoolean()) {
                    throw new CancellationException();
                }
                return database.game(next);
            });
        }
    }

    @Command(
            name = "open",
            description = "In a session, open a listed game, at the position on the board if it has that.")
    static final class OpenGame implements SessionCommand {
        @Parameters(paramLabel = "N", description = "The game's number in 'db games'.")
        private int number;

        @Mixin
        private DatabaseOptions.Location location;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            try (GameDatabase database = location.open()) {
                GameCursor place = database.game(number).openedAt(session.position());
                session.begin(place.line());
                session.browse(place);
                return Reply.NONE;
            }
        }
    }

    @Command(name = "player", description = "Report a player's openings, and where they leave the best line.")
    static final class ReportOnPlayer implements Tool {
        private static final int MOST_LISTED = 1000;

        @Parameters(paramLabel = "NAME", arity = "1..*", description = "Enough of a name to tell the player.")
        private List<String> player;

        @Option(names = "--loss", paramLabel = "DISCS", description = "List moves that lose this much (default: 2).")
        private double leastLoss = 2;

        @Option(names = "--limit", paramLabel = "N", description = "How many rows a table has (default: 8).")
        private int listed = 8;

        @Mixin
        private DatabaseOptions.Range range;

        @Mixin
        private EngineFlags flags;

        @Override
        public Reply run(ToolContext context) {
            Require.inRange("--limit", listed, 1, MOST_LISTED);
            if (!(leastLoss > 0)) {
                throw new BadInputException("--loss must be more than 0, not " + leastLoss);
            }
            Limits limits = flags.settings().limits().orElse(Limits.ofLevel(PlayerStudy.DEFAULT_LEVEL));
            GameFilter filter = range.filterFor(String.join(" ", player));
            try (GameDatabase database = range.open()) {
                PlayerReport report = context.withEngine(
                        flags,
                        engine -> new PlayerStudy(engine, limits, leastLoss, listed)
                                .report(database, filter, context.stop(), context.reporter()));
                return new PlayerSheet(report, listed);
            }
        }
    }
}
