package sumi.database;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import sumi.game.GameInfo;
import sumi.game.Names;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;

/** Changes a game database, each time in one transaction. Opening it checks the whole file. */
public final class DatabaseEditor implements AutoCloseable {
    private final SqliteFile file;
    private final NameTable players;
    private final NameTable events;
    private final AliasTable aliases;
    private final GameTable games;
    private final FactTable facts;
    private final PositionIndex positions;
    private final Map<String, Integer> playerIds = new HashMap<>();
    private final Map<String, Integer> eventIds = new HashMap<>();

    /** The stored games that the file being added has a record of. Its other records are of other games. */
    private final BitSet matchedInFile = new BitSet();

    /** How many games were new, and how many others got a name that they lacked. */
    record Added(int games, int named) {}

    /** How many games changed their player, and how many of those the database then had twice. */
    public record Merged(String player, int games, int duplicates) {}

    private DatabaseEditor(SqliteFile file) {
        this.file = file;
        players = new NameTable(file, "player");
        events = new NameTable(file, "event");
        aliases = new AliasTable(file);
        games = new GameTable(file);
        facts = new FactTable(file);
        positions = new PositionIndex(file);
    }

    public static DatabaseEditor open(Path path) {
        GameDatabase.requireAt(path);
        return create(path);
    }

    /** Makes the database if it is missing. */
    static DatabaseEditor create(Path path) {
        if (!Files.exists(path.toAbsolutePath().resolveSibling(""))) {
            AtomicFile.createFolderOf(path);
        }
        SqliteFile file = SqliteFile.open(path);
        return file.closingOnFailure(() -> {
            DatabaseEditor editor = new DatabaseEditor(file);
            if (file.reading(() -> Schema.isIn(file))) {
                file.verify();
                editor.facts.verify();
                editor.positions.verify();
            }
            Schema.prepareForWriting(file);
            return editor;
        });
    }

    public int size() {
        return games.size();
    }

    /** Returns how many of the games were still there. Their numbers are not used again. */
    public int remove(List<Integer> numbers) {
        return writing(() -> {
            int before = size();
            numbers.forEach(this::delete);
            dropUnusedNames();
            return before - size();
        });
    }

    /** Gives the games of one spelling to another, and those that later imports bring too. Both are whole names. */
    public Merged merge(String spelling, String kept) {
        return writing(() -> {
            List<NameTable.Name> old = spellingsOf(spelling);
            List<NameTable.Name> targets = spellingsOf(kept);
            NameTable.Name target = targets.stream()
                    .filter(name -> name.text().equals(kept))
                    .findFirst()
                    .orElse(targets.getFirst());
            BitSet merged = new BitSet();
            old.stream()
                    .filter(name -> !name.equals(target))
                    .forEach(name -> games.of(name.id()).forEach(merged::set));
            aliases.put(spelling, target.text());
            int before = size();
            merged.stream().forEach(this::respell);
            dropUnusedNames();
            return new Merged(target.text(), merged.cardinality(), before - size());
        });
    }

    @Override
    public void close() {
        file.close();
    }

    boolean isStoredIn(Path other) {
        return file.isAt(other);
    }

    Added add(List<PreparedGame> batch) {
        return writing(() -> {
            int last = facts.lastGame();
            int number = last;
            int named = 0;
            for (PreparedGame game : batch) {
                if (game.startsFile()) {
                    matchedInFile.clear();
                }
                Labels labels = aliases.applyTo(Labels.of(game.info()));
                Optional<GameTable.Match> match = match(game, labels);
                if (match.isEmpty()) {
                    games.insert(++number, game);
                    positions.add(number, game.entries());
                    label(number, game, labels);
                } else if (fillIn(match.get(), game, labels)) {
                    named++;
                }
                matchedInFile.set(match.map(GameTable.Match::number).orElse(number));
            }
            return new Added(number - last, named);
        });
    }

    /** Gives a stored game the time and the names that it lacked, and returns whether it got a name. */
    private boolean fillIn(GameTable.Match stored, PreparedGame game, Labels labels) {
        // With its time, it is not taken for a repeat of it on the same day.
        if (stored.time().isEmpty() && !GameDates.time(game.info().date()).isEmpty()) {
            games.setDate(stored.number(), game.info().date());
        }
        Labels filled = stored.labels().filledFrom(labels);
        if (filled.equals(stored.labels())) {
            return false;
        }
        label(stored.number(), game, filled);
        return true;
    }

    /** The stored game with the same names or, failing that, the one that is nearest and has the same result. */
    private Optional<GameTable.Match> match(PreparedGame game, Labels labels) {
        List<GameTable.Match> matches = games.matching(game, labels);
        return matches.stream()
                .filter(match -> match.labels().folded().equals(labels.folded()))
                .findFirst()
                .or(() -> matches.stream()
                        .filter(match -> match.hasSameResult() && !matchedInFile.get(match.number()))
                        .max(Comparator.comparingLong(match -> match.labels().known())));
    }

    private void respell(int number) {
        PreparedGame game = PreparedGame.of(games.read(number), false);
        GameInfo info = game.info();
        Labels labels = aliases.applyTo(Labels.of(info));
        if (Names.fold(labels.black()).equals(Names.fold(labels.white()))
                && !Names.fold(info.black()).equals(Names.fold(info.white()))) {
            throw new BadInputException(info.black() + " and " + info.white() + " met in game " + number
                    + ", so they are two players; if that game is wrong, remove it first");
        }
        if (games.matching(game, labels).stream()
                .anyMatch(twin ->
                        twin.number() != number && twin.labels().folded().equals(labels.folded()))) {
            delete(number);
        } else {
            label(number, game, labels);
        }
    }

    private List<NameTable.Name> spellingsOf(String name) {
        List<NameTable.Name> spellings = players.matching(name).stream()
                .filter(found -> !found.folded().isEmpty() && found.folded().equals(Names.fold(name)))
                .toList();
        if (spellings.isEmpty()) {
            throw new BadInputException(
                    "no player is called '" + name + "'; give the whole name, as 'db games' has it");
        }
        return spellings;
    }

    private void label(int number, PreparedGame game, Labels labels) {
        int black = playerIds.computeIfAbsent(labels.black(), players::idOf);
        int white = playerIds.computeIfAbsent(labels.white(), players::idOf);
        int event = eventIds.computeIfAbsent(labels.event(), events::idOf);
        games.label(number, black, white, event);
        facts.put(number, black, white, event, GameDates.year(game.info().date()), game.outcome());
    }

    /** Its entries in the index of positions stay, and no search takes them without facts. */
    private void delete(int number) {
        if (games.delete(number)) {
            facts.remove(number);
        }
    }

    private void dropUnusedNames() {
        file.update("DELETE FROM player WHERE id NOT IN (SELECT black FROM game UNION SELECT white FROM game)");
        file.update("DELETE FROM event WHERE id NOT IN (SELECT event FROM game)");
    }

    private <T> T writing(Supplier<T> change) {
        return file.writing(() -> {
            // Another process may have changed the names since the last transaction.
            playerIds.clear();
            eventIds.clear();
            T result = change.get();
            facts.write();
            positions.write();
            return result;
        });
    }
}
