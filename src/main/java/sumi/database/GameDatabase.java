package sumi.database;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import sumi.analysis.player.PlayerGames;
import sumi.analysis.player.PlayerName;
import sumi.board.Position;
import sumi.io.BadInputException;
import sumi.io.UserFolders;
import sumi.render.Numbers;

/** Players' games in one SQLite file. One thread uses an instance, and any number of processes the file. */
public final class GameDatabase implements AutoCloseable {
    private final SqliteFile file;
    private final NameTable players;
    private final NameTable events;
    private final GameTable games;
    private final FactTable facts;
    private final PositionIndex positions;

    /** Is told of a game that was found, and of its next move as the {@link PositionIndex} has it. */
    private interface GameVisitor {
        void accept(int game, int year, Outcome outcome, int square);
    }

    /** The games of one player, the latest first. */
    record Career(PlayerName player, List<String> spellings, List<Integer> games) {}

    private GameDatabase(SqliteFile file) {
        this.file = file;
        players = new NameTable(file, "player");
        events = new NameTable(file, "event");
        games = new GameTable(file);
        facts = new FactTable(file);
        positions = new PositionIndex(file);
    }

    public static Path defaultPath() {
        return UserFolders.current().data().resolve("games.db");
    }

    /** Opens a database to ask it questions. */
    public static GameDatabase open(Path path) {
        requireAt(path);
        SqliteFile file = SqliteFile.open(path);
        if (file.closingOnFailure(() -> Schema.prepareForReading(file))) {
            return new GameDatabase(file);
        }
        // An import has only just made the file, or was killed then.
        file.close();
        SqliteFile empty = SqliteFile.inMemory(path);
        Schema.create(empty);
        return new GameDatabase(empty);
    }

    static void requireAt(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException("there is no game database at " + path + "; 'db add FILE' makes one");
        }
    }

    public int size() {
        return games.size();
    }

    /** The moves of the games that reached a position, however it was turned or transposed. */
    public PlayedMoves moves(Position position, GameFilter filter) {
        return file.reading(() -> {
            PlayedMoves.Counter counter = new PlayedMoves.Counter(position);
            search(position, select(filter), (_, _, outcome, square) -> counter.count(square, outcome));
            return counter.total();
        });
    }

    /**
     * The numbers of the games that reached a position, the latest year first. The usual start finds those from any
     * other start too.
     */
    public List<Integer> find(Position position, GameFilter filter) {
        return file.reading(() -> latestFirst(position.equals(Position.START) ? null : position, select(filter)));
    }

    public StoredGame game(int number) {
        if (!games.has(number)) {
            boolean wasRemoved = number >= 1 && number <= facts.lastGame();
            throw new BadInputException(file.path() + " has no game " + number + ": "
                    + (wasRemoved ? "it was removed" : "it holds " + Numbers.counted(size(), "game")));
        }
        return new StoredGame(number, games.read(number));
    }

    /** Whether that is the database's file or its journal, under whatever name. */
    public boolean isStoredIn(Path other) {
        return file.isAt(other);
    }

    /** No more than {@code count} games of the one player that the filter names: the latest, the earliest first. */
    public PlayerGames latestOf(GameFilter filter, int count) {
        Career career = careerOf(filter);
        return new PlayerGames(
                career.player(),
                career.games().stream()
                        .limit(count)
                        .map(number -> PlayerGames.numbered(number, games.read(number)))
                        .toList()
                        .reversed());
    }

    /** The filter's text must tell one player from all others. A whole name does. */
    Career careerOf(GameFilter filter) {
        return file.reading(() -> {
            List<NameTable.Name> fitting = players.withAllWords(filter.player());
            PlayerName player =
                    PlayerName.among(fitting.stream().map(NameTable.Name::text).toList(), filter.player());
            List<NameTable.Name> spellings =
                    fitting.stream().filter(name -> player.is(name.text())).toList();
            Selection selection = new Selection(filter, Selection.idsOf(spellings), lookUp(events, filter.event()));
            return new Career(
                    player, spellings.stream().map(NameTable.Name::text).toList(), latestFirst(null, selection));
        });
    }

    @Override
    public void close() {
        file.close();
    }

    private Selection select(GameFilter filter) {
        return new Selection(filter, lookUp(players, filter.player()), lookUp(events, filter.event()));
    }

    private static @Nullable BitSet lookUp(NameTable names, String text) {
        return text.isBlank() ? null : Selection.idsOf(names.matching(text));
    }

    private List<Integer> latestFirst(@Nullable Position position, Selection selection) {
        LongStream.Builder keys = LongStream.builder();
        search(position, selection, (game, year, _, _) -> keys.add((long) year << Integer.SIZE | game));
        return keys.build().sorted().mapToObj(key -> (int) key).toList().reversed();
    }

    /** A null position is one that every game has. */
    private void search(@Nullable Position position, Selection selection, GameVisitor found) {
        int size = Math.max(facts.lastGame(), games.highestNumber());
        for (int first = 1; first <= size; first += Blocks.GAMES_IN_A_BLOCK) {
            int block = Blocks.blockOf(first);
            int rows = Math.min(Blocks.GAMES_IN_A_BLOCK, size - first + 1);
            FactTable.Facts known = facts.read(block, rows);
            PositionIndex.Visitor visitor = (row, square) -> {
                if (selection.takes(known, row)) {
                    found.accept(Blocks.gameAt(block, row), known.year(row), known.outcome(row), square);
                }
            };
            if (position == null) {
                IntStream.range(0, rows).forEach(row -> visitor.visit(row, PositionIndex.NO_MOVE));
            } else {
                positions.search(block, position, visitor);
            }
        }
    }
}
