package sumi.game.format.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.io.UserFolders;

/**
 * Streams the games in files, folders and zips, numbered from 1 through them all. A file that cannot be read is a bad
 * record with the number 0, and the rest still come.
 */
public final class GameFiles implements Iterator<FileRecord<ParsedGame>>, AutoCloseable {
    public static final String DESCRIPTION = "Game files in any format, folders or zips; - for stdin.";

    /** Also what macOS adds to a zip. */
    private static final Pattern HIDDEN = Pattern.compile("(?s)\\.[^.].*|__MACOSX");

    private static final Pattern GAME_FILE = Pattern.compile("(?is).*\\.(wtb|pgn|ggf|sgf)");
    private static final Pattern TEXT_FILE = Pattern.compile("(?is).*\\.(txt|json)");
    private static final Pattern WTHOR_NAMES = Pattern.compile("(?is).*\\.(jou|trn)");

    private final Supplier<InputStream> stdin;
    private final Consumer<String> warnings;

    /** What is left to open, the innermost folder first. */
    private final Deque<Iterator<Runnable>> steps = new ArrayDeque<>();

    private Predicate<Path> leftOut = _ -> false;
    private @Nullable GameZip zip;
    private @Nullable OpenFile file;
    private @Nullable FileRecord<ParsedGame> ahead;
    private long count;

    /** The number of the only game that is wanted, or 0 for all. */
    private long wanted;

    private boolean ended;

    /** A file that the user did not name, but only its folder or zip, may well hold no games. */
    private record OpenFile(Input input, ParsedGameReader reader, boolean named) {}

    /** The name {@code -} is stdin. The warnings are of what a folder or zip holds besides games. */
    public GameFiles(List<String> names, Supplier<InputStream> stdin, Consumer<String> warnings) {
        this.stdin = stdin;
        this.warnings = warnings;
        // A shell's * takes in WTHOR's names too.
        Predicate<String> isNames =
                name -> names.size() > 1 && WTHOR_NAMES.matcher(name).matches() && Files.isRegularFile(Path.of(name));
        schedule(names.stream().filter(isNames.negate()).toList(), this::openNamed);
    }

    /** For work that needs every game: the first bad one is thrown. */
    public static void readAll(List<String> names, Consumer<String> warnings, Consumer<FileRecord.Good<Game>> action) {
        new GameFiles(names, () -> System.in, warnings)
                .forEach(
                        game -> action.accept(new FileRecord.Good<>(
                                game.number(), game.place(), game.value().mainLine())),
                        fault -> {
                            throw fault;
                        });
    }

    /** Goes through all that is left, and closes. */
    public void forEach(Consumer<FileRecord.Good<ParsedGame>> games, Consumer<BadInputException> faults) {
        try (this) {
            while (hasNext()) {
                switch (next()) {
                    case FileRecord.Good<ParsedGame> good -> games.accept(good);
                    case FileRecord.Bad<ParsedGame> bad -> faults.accept(bad.fault());
                }
            }
        }
    }

    /** Leaves out every game but the one with this number. A missing one is a bad record. */
    public void keepOnly(long number) {
        wanted = number;
    }

    /** Such files in a folder are not even opened. */
    public void leaveOut(Predicate<Path> files) {
        leftOut = files;
    }

    /** Whether no other record comes before or after this one. On a pipe this waits for the next. */
    public boolean isOnly(FileRecord<?> record) {
        return wanted > 0 || (record.number() == 1 && !hasNext());
    }

    /** The file that is being read, which is that of the latest game until the next is asked for. */
    public Input input() {
        if (file == null) {
            throw new IllegalStateException("no file is open");
        }
        return file.input();
    }

    @Override
    public boolean hasNext() {
        while (ahead == null && !ended) {
            try {
                advance();
            } catch (BadInputException fault) {
                closeFile();
                ahead = new FileRecord.Bad<>(0, fault);
            }
        }
        return ahead != null;
    }

    @Override
    public FileRecord<ParsedGame> next() {
        FileRecord<ParsedGame> record = hasNext() ? ahead : null;
        if (record == null) {
            throw new NoSuchElementException();
        }
        ahead = null;
        return record;
    }

    /** Nothing comes afterwards. */
    @Override
    public void close() {
        ended = true;
        closeFile();
        closeZip();
    }

    private void advance() {
        if (file != null) {
            readFrom(file);
        } else if (steps.isEmpty()) {
            ended = true;
            if (count < wanted) {
                throw new BadInputException("there is no game " + wanted + ", only " + count);
            }
        } else if (steps.getFirst().hasNext()) {
            steps.getFirst().next().run();
        } else {
            steps.removeFirst();
            closeZip();
        }
    }

    private void readFrom(OpenFile from) {
        if (!from.reader().hasMore()) {
            closeFile();
            return;
        }
        FileRecord<ParsedGame> record = from.reader().iterator().next();
        if (record instanceof FileRecord.Bad && record.number() == 1 && isSomethingElse(from)) {
            warnings.accept("skipped " + from.input().name() + ", which is not a file of games");
            closeFile();
        } else if (++count >= wanted) {
            ended = count == wanted;
            ahead = switch (record) {
                case FileRecord.Good<ParsedGame> good -> new FileRecord.Good<>(count, good.place(), good.value());
                case FileRecord.Bad<ParsedGame> bad -> new FileRecord.Bad<>(count, bad.fault());
            };
        }
    }

    /** Whether a file that starts with no good game is a read-me, a picture or the like. */
    private static boolean isSomethingElse(OpenFile file) {
        String name = file.input().name();
        return !file.named()
                && !GAME_FILE.matcher(name).matches()
                && (file.reader().foundNone() || !TEXT_FILE.matcher(name).matches());
    }

    private <T> void schedule(List<T> items, Consumer<T> open) {
        steps.addFirst(
                items.stream().<Runnable>map(item -> () -> open.accept(item)).iterator());
    }

    private void openNamed(String name) {
        if (name.equals("-")) {
            startReading(Input.open(name, stdin.get()), true);
            return;
        }
        Path path = UserFolders.typedPath(name);
        long before = count;
        schedule(List.of(path), _ -> {
            if (count == before && Files.isDirectory(path)) {
                warnings.accept("found no games in " + path);
            }
        });
        if (Files.isDirectory(path)) {
            openFolder(path, new HashSet<>());
        } else {
            openFile(path, true);
        }
    }

    private void openFolder(Path folder, Set<Path> seen) {
        try (Stream<Path> listing = Files.list(folder)) {
            // Links may lead in a circle.
            if (seen.add(folder.toRealPath())) {
                Stream<Path> entries =
                        listing.filter(entry -> mayHoldGames(entry.getFileName().toString()));
                schedule(entries.sorted().toList(), entry -> {
                    if (Files.isDirectory(entry)) {
                        openFolder(entry, seen);
                    } else if (Files.isRegularFile(entry) && !leftOut.test(entry)) {
                        openFile(entry, false);
                    }
                });
            }
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
    }

    private void openFile(Path path, boolean named) {
        if (!Files.isRegularFile(path) || !GameZip.isAt(path)) {
            startReading(Input.open(path), named);
            return;
        }
        GameZip opened = GameZip.open(path);
        zip = opened;
        Stream<String> names = opened.names().stream()
                .filter(name -> Stream.of(name.split("/", 0)).allMatch(GameFiles::mayHoldGames));
        schedule(names.toList(), name -> startReading(opened.read(name), false));
    }

    private void startReading(Input input, boolean named) {
        try {
            if (GameZip.recognizes(input)) {
                throw input.fault("a zip cannot be read from a pipe or from another zip; give it as a file");
            }
            file = new OpenFile(input, new ParsedGameReader(input.warning(warnings)), named);
        } catch (BadInputException fault) {
            input.close();
            throw fault;
        }
    }

    private void closeFile() {
        if (file != null) {
            Input input = file.input();
            file = null;
            input.close();
        }
    }

    private void closeZip() {
        if (zip != null) {
            zip.close();
            zip = null;
        }
    }

    private static boolean mayHoldGames(String name) {
        return !HIDDEN.matcher(name).matches() && !WTHOR_NAMES.matcher(name).matches();
    }
}
