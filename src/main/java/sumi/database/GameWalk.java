package sumi.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.io.UserFolders;
import sumi.render.Reporter;

/** Goes through the games in files, folders and zips. A bad game or file is reported, and the rest still come. */
final class GameWalk {
    /** Also what macOS adds to a zip. */
    private static final Pattern HIDDEN = Pattern.compile("(?s)\\.[^.].*|__MACOSX");

    private static final Pattern GAME_FILE = Pattern.compile("(?is).*\\.(wtb|pgn|ggf|sgf)");
    private static final Pattern TEXT_FILE = Pattern.compile("(?is).*\\.(txt|json)");
    private static final Pattern WTHOR_NAMES = Pattern.compile("(?is).*\\.(jou|trn)");
    private static final Pattern WTHOR_FILE = Pattern.compile("(?is).*\\.wtb");

    private final GameDatabase database;
    private final Reporter reporter;
    private final BooleanSupplier stopped;
    private final BiConsumer<Game, String> action;
    private boolean warnedOfMissingNames;
    private int faults;

    /**
     * The action is given each game with its file's name. The database's own file is never opened: closing it again
     * would drop SQLite's locks.
     */
    GameWalk(GameDatabase database, Reporter reporter, BooleanSupplier stopped, BiConsumer<Game, String> action) {
        this.database = database;
        this.reporter = reporter;
        this.stopped = stopped;
        this.action = action;
    }

    int faults() {
        return faults;
    }

    /** Reads what the user named, where {@code -} is stdin. */
    void visit(String name, Supplier<InputStream> stdin) {
        reportingFaults(() -> {
            if (name.equals("-")) {
                readGames(Input.open(name, stdin.get()), true);
                return;
            }
            Path path = UserFolders.typedPath(name);
            if (Files.isDirectory(path)) {
                readFolder(path, new HashSet<>());
            } else if (database.isStoredIn(path)) {
                throw new BadInputException(path + " is the database itself");
            } else if (!isWthorNames(path)) {
                readFile(path, true);
            }
        });
    }

    /** A shell's {@code *} names these too. */
    private static boolean isWthorNames(Path path) {
        return WTHOR_NAMES.matcher(path.toString()).matches() && Files.isRegularFile(path);
    }

    private void readFolder(Path folder, Set<Path> seen) {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            // Links may lead in a circle.
            entries = seen.add(folder.toRealPath()) ? listing.sorted().toList() : List.of();
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
        for (Path entry : entries) {
            if (mayHoldGames(entry.getFileName().toString())) {
                reportingFaults(() -> {
                    if (Files.isDirectory(entry)) {
                        readFolder(entry, seen);
                    } else if (Files.isRegularFile(entry) && !database.isStoredIn(entry)) {
                        readFile(entry, false);
                    }
                });
            }
        }
    }

    private void readFile(Path path, boolean named) {
        try (Input input = Input.open(path)) {
            if (!GameZip.recognizes(input)) {
                readGames(input, named);
                return;
            }
        }
        try (GameZip zip = GameZip.open(path)) {
            for (String name : zip.names()) {
                if (Stream.of(name.split("/", 0)).allMatch(GameWalk::mayHoldGames)) {
                    reportingFaults(() -> {
                        try (Input input = zip.read(name)) {
                            readGames(input, false);
                        }
                    });
                }
            }
        }
    }

    private void readGames(Input input, boolean named) {
        if (GameZip.recognizes(input)) {
            throw input.fault("a zip cannot be read from a pipe or from another zip; give it as a file");
        }
        try (GameReader reader = new GameReader(input)) {
            for (FileRecord<Game> record : reader) {
                switch (record) {
                    case FileRecord.Good<Game> good -> take(good, input.name());
                    case FileRecord.Bad<Game> bad -> {
                        if (!named && bad.number() == 1 && isSomethingElse(input.name(), reader)) {
                            reporter.warn("skipped " + input.name() + ", which is not a file of games");
                            return;
                        }
                        refuse(bad.fault());
                    }
                }
                if (stopped.getAsBoolean()) {
                    return;
                }
            }
        }
    }

    /** Whether a file that starts with no good game is a read-me, a picture or the like. */
    private static boolean isSomethingElse(String name, GameReader reader) {
        return TEXT_FILE.matcher(name).matches()
                ? reader.foundNone()
                : !GAME_FILE.matcher(name).matches();
    }

    private void take(FileRecord.Good<Game> record, String file) {
        Game game = record.value();
        if (game.lastSquare().isPass()) {
            refuse(new BadInputException("it has no moves").at(record.place()));
            return;
        }
        if (!warnedOfMissingNames
                && record.number() == 1
                && game.info().black().isEmpty()
                && WTHOR_FILE.matcher(file).matches()) {
            warnedOfMissingNames = true;
            reporter.warn(file + " has no WTH.JOU beside it, so its games go in without their players' names");
        }
        action.accept(game, file);
    }

    private static boolean mayHoldGames(String name) {
        return !HIDDEN.matcher(name).matches() && !WTHOR_NAMES.matcher(name).matches();
    }

    private void reportingFaults(Runnable step) {
        try {
            if (!stopped.getAsBoolean()) {
                step.run();
            }
        } catch (BadInputException fault) {
            refuse(fault);
        }
    }

    private void refuse(BadInputException fault) {
        faults++;
        reporter.refuse(fault);
    }
}
