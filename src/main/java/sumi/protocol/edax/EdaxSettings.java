package sumi.protocol.edax;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.book.Book;
import sumi.command.core.Words;
import sumi.engine.BookOptions;
import sumi.engine.EngineOptions;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.io.UserFolders;
import sumi.search.Limits;
import sumi.search.ScoreWindow;
import sumi.session.Mode;
import sumi.session.SearchSettings;

/** Edax's settings, which have the same names as flags, at the prompt and in {@code edax.ini}. */
public final class EdaxSettings {
    private static final List<String> SWITCHES = Words.split("q vv info cpu debug-cassio follow-cassio");
    private static final List<String> HONOURED = Words.split("""
            l level d depth n n-tasks h hash-table-size t game-time move-time book-usage book-file book-randomness
            ponder mode verbose noise width o option-file auto-start auto-store auto-swap auto-quit repeat
            alpha beta""");
    /** They concern Edax's own weights, search and logs. */
    private static final List<String> IGNORED = Words.split("""
            eval-file selectivity all-best speed nps probcut-d pv-debug pv-check pv-guess game-file name
            inc-pvnode-sort-depth inc-cutnode-sort-depth inc-allnode-sort-depth search-log-file ui-log-file echo""");

    /** In a file, whatever follows a value is a comment. Only the name of a book may hold spaces. */
    private static final Pattern VALUE = Pattern.compile("(?i)[^#%;]*?\\.(?:book|dat|egbk3)(?=$|[\\s#%;])|[^\\s#%;]*");

    /** What Edax spends on an entry of its tables. */
    private static final long BYTES_PER_ENTRY = 30;

    private final Set<String> automatic = new HashSet<>();
    private final Consumer<String> warn;
    private EngineOptions engine;
    private SearchSettings search;
    private Mode mode = Mode.NONE;
    private boolean ponders;
    private int verbosity = 1;
    private int alpha = ScoreWindow.WHOLE.lower();
    private int beta = ScoreWindow.WHOLE.upper();
    private int repeats;
    private int noise;
    private int width = 80;

    public EdaxSettings(EngineOptions engine, SearchSettings search, boolean ponders, Consumer<String> warn) {
        this.engine = engine;
        this.search = search;
        this.ponders = ponders;
        this.warn = warn;
    }

    public static boolean isSwitch(String name) {
        return SWITCHES.contains(name);
    }

    public static boolean takesValue(String name) {
        return HONOURED.contains(name) || IGNORED.contains(name);
    }

    /** A line as {@code [set] NAME [=] VALUE} without the optional parts. Edax reads its commands so too. */
    static String plain(String line) {
        return line.strip().replaceFirst("(?i)^set\\s+", "").replaceFirst("^([-\\w]++)\\s*+=\\s*+", "$1 ");
    }

    /** Changes a setting, or refuses and changes nothing. */
    public void set(String name, String value) {
        if (!isSwitch(name) && !takesValue(name)) {
            throw new BadInputException("unknown setting '" + name + "'");
        }
        if (takesValue(name) && value.isEmpty()) {
            throw new BadInputException(name + " needs a value");
        }
        try {
            change(name, value);
        } catch (BadInputException e) {
            throw e.at(name);
        }
    }

    /** Reads a file with a setting on each line. Like Edax, it passes over one that is missing. */
    public void read(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            return;
        }
        try (TextReader text = new TextReader(Input.open(file))) {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                String setting = plain(line).replaceFirst("^-+", "");
                String name = Words.verb(setting);
                // As in Edax, other lines are comments. One file does not lead to another.
                if (isSwitch(name) || (takesValue(name) && !name.equals("o") && !name.equals("option-file"))) {
                    Matcher value = VALUE.matcher(Words.rest(setting));
                    set(name, value.lookingAt() ? value.group() : "");
                }
            }
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    public EngineOptions engine() {
        return engine;
    }

    public SearchSettings search() {
        ScoreWindow window = ScoreWindow.around(Math.min(alpha, beta), Math.max(alpha, beta));
        return new SearchSettings(search.level(), search.moveTime(), search.gameTime(), window);
    }

    public boolean ponders() {
        return ponders;
    }

    Mode mode() {
        return mode;
    }

    /** Whether to {@code start}, {@code store}, {@code swap} or {@code quit} when a game ends. */
    boolean isAutomatic(String action) {
        return automatic.contains("auto-" + action);
    }

    /** Uses up one of the games that {@code repeat} asked for, if any is left. */
    boolean takeRepeat() {
        repeats = Math.max(0, repeats - 1);
        return repeats > 0;
    }

    /** 0 shows only results, 1 boards and tables too, and 2 or more a row for each depth. */
    int verbosity() {
        return verbosity;
    }

    /** The least depth that gets a row of its own. */
    int noise() {
        return noise;
    }

    int width() {
        return width;
    }

    private void change(String name, String value) {
        BookOptions book = engine.book();
        switch (name) {
            case "q" -> verbosity = 0;
            case "vv" -> verbosity = 2;
            case "verbose" -> verbosity = Math.clamp(Words.integer(value), 0, 4);
            case "noise" -> noise = Words.integer(value);
            case "width" -> width = Math.clamp(Words.integer(value), 3, 250);
            case "mode" -> mode = Mode.parse(value);
            case "repeat" -> repeats = Math.max(0, Words.integer(value));
            case "auto-start", "auto-store", "auto-swap", "auto-quit" -> {
                if (isOn(value)) {
                    automatic.add(name);
                } else {
                    automatic.remove(name);
                }
            }
            case "ponder" -> ponders = isOn(value);
            case "l", "level", "d", "depth" -> {
                int level = Math.clamp(Words.integer(value), 0, Limits.MAX_LEVEL);
                search = new SearchSettings(Optional.of(level), Optional.empty(), search.gameTime());
            }
            case "alpha" -> alpha = Words.integer(value);
            case "beta" -> beta = Words.integer(value);
            case "move-time" -> search = new SearchSettings(search.level(), time(value), Optional.empty());
            case "t", "game-time" -> search = new SearchSettings(search.level(), Optional.empty(), time(value));
            case "n", "n-tasks" ->
                setEngine(Math.clamp(Words.integer(value), 1, EngineOptions.MAX_THREADS), engine.hashMegabytes(), book);
            case "h", "hash-table-size" -> setEngine(engine.threads(), megabytes(Words.integer(value)), book);
            case "book-usage" -> setBook(isOn(value), book.base(), book.margin());
            case "book-randomness" -> setBook(book.used(), book.base(), Words.integer(value));
            case "book-file" -> setBook(book.used(), bookIn(UserFolders.typedPath(value)), book.margin());
            case "o", "option-file" -> read(Path.of(value));
            default -> {}
        }
    }

    /** Edax starts an empty book in place of a missing one, so scripts name one that is not there. */
    private Supplier<Book> bookIn(Path file) {
        if (Files.notExists(file) && !file.toString().endsWith(".book")) {
            warn.accept("there is no book " + file + ", so Sumi starts with an empty one");
            return Book::empty;
        }
        return BookOptions.named(file);
    }

    private void setBook(boolean used, Supplier<Book> base, double margin) {
        BookOptions book = new BookOptions(used, base, engine.book().learned(), margin);
        setEngine(engine.threads(), engine.hashMegabytes(), book);
    }

    private void setEngine(int threads, int hashMegabytes, BookOptions book) {
        engine = new EngineOptions(threads, hashMegabytes, engine.weights(), engine.seed(), book, engine.mistakes());
    }

    private static int megabytes(int bits) {
        long megabytes = (BYTES_PER_ENTRY << Math.clamp(bits, 10, 29)) >> 20;
        return EngineOptions.hashThatFits((int) Math.max(1, megabytes));
    }

    /** {@code 2.5}, {@code 5:00} or {@code 1:00:00}. */
    private static Optional<Duration> time(String text) {
        Duration time = Duration.ZERO;
        for (String part : text.split(":", 3)) {
            time = time.multipliedBy(60).plus(Words.seconds(part));
        }
        if (!time.isPositive()) {
            throw new BadInputException("a time must be more than 0 seconds, not " + text);
        }
        return Optional.of(time);
    }

    private static boolean isOn(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "on", "true", "yes", "1" -> true;
            case "off", "false", "no", "0" -> false;
            default -> throw new BadInputException("'" + word + "' is neither on nor off");
        };
    }
}
