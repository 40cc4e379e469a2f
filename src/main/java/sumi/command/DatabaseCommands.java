package sumi.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.board.Position;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.command.reply.database.GameRow;
import sumi.command.reply.database.GameRows;
import sumi.command.reply.database.ImportTotals;
import sumi.command.reply.database.MoveCounts;
import sumi.database.GameDatabase;
import sumi.database.GameImport;
import sumi.database.StoredGame;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.format.GameFormat;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.Numbers;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.session.Session;

/** The commands of the game database. The public ones are subcommands too. */
@Command(
        name = "db",
        description = DatabaseCommands.DESCRIPTION,
        subcommands = {
            DatabaseCommands.AddGames.class,
            DatabaseCommands.CountMoves.class,
            DatabaseCommands.ListGames.class,
            DatabaseCommands.OpenGame.class,
            DatabaseCommands.ReportOnPlayer.class
        })
public final class DatabaseCommands {
    public static final String DESCRIPTION = "Keep players' games, and search them by position.";
    public static final String REPORT_DESCRIPTION = "Report a player's openings, and where they leave the best line.";

    private DatabaseCommands() {}

    @Command(name = "add", description = "Add games to the database, each only once.")
    public static final class AddGames implements StandaloneCommand {
        @Parameters(paramLabel = "PATH", arity = "1..*", description = "Game files, folders or zips; - for stdin.")
        private List<String> sources;

        @Mixin
        private DatabaseOptions.Location database;

        @Override
        public Reply run(CommandContext context) {
            return new ImportTotals(
                    GameImport.run(database.path(), sources, context.stdin(), context.reporter(), context.stopped()));
        }
    }

    @Command(name = "moves", description = "Count the moves that were played from a position.")
    public static final class CountMoves implements StandaloneCommand, Query {
        @Mixin
        private DatabaseOptions.Search search;

        @Option(
                names = "--scores",
                negatable = true,
                description = "In a session, add the engine's scores and the book's (default: in the REPL).")
        private @Nullable Boolean scores;

        @Override
        public boolean takesJson() {
            return true;
        }

        @Override
        public Reply run(CommandContext context) {
            if (Objects.requireNonNullElse(scores, false)) {
                throw new BadInputException("--scores needs a session: type 'db moves' in the REPL or the console");
            }
            return count(search.given().orElse(Game.NEW));
        }

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            MoveCounts counts = count(search.given().orElse(session.game()));
            Position position = counts.played().position();
            boolean personIsReading = reporter instanceof Screen screen && screen.isInteractive();
            if (!Objects.requireNonNullElse(scores, personIsReading) || position.isOver()) {
                return counts;
            }
            reporter.showProgress(counts);
            Engine engine = session.engineUnless(request.stop());
            List<Line> book = engine.bookMoves(position)
                    .map(advice -> advice.result().lines())
                    .orElse(List.of());
            SearchResult result = engine.search(
                    position,
                    session.settings().offTheClock(),
                    Integer.MAX_VALUE,
                    request.stop(),
                    soFar -> reporter.showProgress(counts.withScores(soFar.lines(), book)));
            return counts.withScores(result.lines(), book);
        }

        private MoveCounts count(Game game) {
            try (GameDatabase database = search.open()) {
                return new MoveCounts(database.moves(game.position(), search.filter()), game, List.of(), List.of());
            }
        }
    }

    @Command(name = "games", description = "List or export the games that reached a position.")
    public static final class ListGames implements StandaloneCommand, Query {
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
        private @Nullable String file;

        @Spec
        private CommandSpec command;

        @Override
        public boolean takesJson() {
            return true;
        }

        @Override
        public Reply run(CommandContext context) {
            try (GameDatabase database = search.open()) {
                List<Integer> found = find(database, search.given().orElse(Game.NEW));
                if (file != null) {
                    return save(database, found, UserFolders.typedPath(file), context.stopped());
                }
                boolean isForAProgram =
                        format != null || command.commandLine().getParseResult().hasMatchedOption("--json");
                List<Integer> listed = first(found, isForAProgram ? found.size() : LISTED_BY_DEFAULT);
                load(database, listed, context.stopped())
                        .map(game ->
                                format == null ? new GameRow(game) : new PlainText("game", format.write(game.game())))
                        .forEach(context.reporter()::show);
                return isForAProgram ? Reply.NONE : new Remark(GameRows.total(listed.size(), found.size()));
            }
        }

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (format != null && file == null) {
                throw new BadInputException("--to needs --save FILE here");
            }
            try (GameDatabase database = search.open()) {
                List<Integer> found = find(database, search.given().orElse(session.game()));
                if (file != null) {
                    return save(database, found, UserFolders.typedPath(file), request.stop()::isStopped);
                }
                List<GameRow> rows = load(database, first(found, LISTED_BY_DEFAULT), request.stop()::isStopped)
                        .map(GameRow::new)
                        .toList();
                return new GameRows(rows, found.size(), "db open N" + search.asOption());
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

        private Reply save(GameDatabase database, List<Integer> found, Path path, BooleanSupplier stopped) {
            if (database.isStoredIn(path)) {
                throw new BadInputException("--save " + path + " would overwrite the database");
            }
            GameFormat chosen =
                    format != null ? format : GameFormat.ofFile(path).orElse(GameFormat.GGF);
            List<Integer> saved = first(found, found.size());
            AtomicFile.writeText(path, out -> {
                for (var games = load(database, saved, stopped).iterator(); games.hasNext(); ) {
                    out.append(chosen.write(games.next().game())).append('\n');
                }
            });
            return new Remark("Saved " + Numbers.counted(saved.size(), "game") + " to " + path + ".");
        }

        private static Stream<StoredGame> load(GameDatabase database, List<Integer> numbers, BooleanSupplier stopped) {
            return numbers.stream().map(next -> {
                if (stopped.getAsBoolean()) {
                    throw new CancellationException();
                }
                return database.game(next);
            });
        }
    }

    @Command(name = "open", description = "Open a listed game, at the position on the board if it has that.")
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

    @Command(name = "player", description = REPORT_DESCRIPTION)
    static final class ReportOnPlayer implements Query {
        @Mixin
        private DatabaseOptions.Report report;

        @Option(names = "--level", paramLabel = "N", description = "How deep to search beyond the book (default: 10).")
        private @Nullable Integer level;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Optional<Limits> limits = Optional.ofNullable(level).map(Limits::ofLevel);
            return report.run(session.engineUnless(request.stop()), limits, request.stop(), reporter);
        }
    }
}
