package sumi.database;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.FileRecord;
import sumi.game.format.WthorNames;
import sumi.game.format.files.GameFiles;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.UserFolders;
import sumi.render.Numbers;
import sumi.render.Reporter;

/** Adds games to a database, a batch to a transaction. A kill loses at most one batch, which the next run adds. */
public final class GameImport {
    private static final int GAMES_BETWEEN_UPDATES = 256;
    private static final Pattern WTHOR_FILE = Pattern.compile("(?is).*\\.wtb");

    private final DatabaseEditor database;
    private final Reporter reporter;
    private final List<PreparedGame> batch = new ArrayList<>();
    private final Set<String> missedNameFiles = new HashSet<>();
    private @Nullable Input file;
    private long read;
    private int added;
    private int named;
    private int faults;

    /**
     * What an import did.
     *
     * @param named the duplicates that gave a stored game a name that it lacked
     * @param faults the bad games and files, which were reported
     * @param games how many the database now holds
     * @param complete false if it was stopped
     */
    public record Summary(int added, long duplicates, int named, int faults, int games, boolean complete) {
        public String describe() {
            return (complete ? "Added " : "Stopped after adding ") + Numbers.counted(added, "game")
                    + (named == 0 ? "" : "; filled in the names of " + Numbers.grouped(named))
                    + (duplicates == named ? "" : "; skipped " + Numbers.counted(duplicates - named, "duplicate"))
                    + (faults == 0 ? "" : "; " + Numbers.grouped(faults) + " could not be read")
                    + ". The database holds " + Numbers.grouped(games) + ".";
        }
    }

    private GameImport(DatabaseEditor database, Reporter reporter) {
        this.database = database;
        this.reporter = reporter;
    }

    /** Each source is a file, a folder, a zip, or {@code -} for stdin. Once stopped, it keeps what it has read. */
    public static Summary run(
            Path path, List<String> sources, Supplier<InputStream> stdin, Reporter reporter, BooleanSupplier stopped) {
        reporter.showProgress("checking " + path);
        try (DatabaseEditor database = DatabaseEditor.create(path)) {
            GameImport work = new GameImport(database, reporter);
            // The database's own file is never opened as a source: closing it again would drop SQLite's locks.
            List<String> others = sources.stream().filter(work::isAnotherFile).toList();
            try (GameFiles files = new GameFiles(others, stdin, reporter::warn)) {
                files.leaveOut(database::isStoredIn);
                while (!stopped.getAsBoolean() && files.hasNext()) {
                    switch (files.next()) {
                        case FileRecord.Good<ParsedGame> good -> work.take(good, files.input());
                        case FileRecord.Bad<ParsedGame> bad -> work.refuse(bad.fault());
                    }
                }
            }
            work.store();
            return new Summary(
                    work.added,
                    work.read - work.added,
                    work.named,
                    work.faults,
                    database.size(),
                    !stopped.getAsBoolean());
        }
    }

    private boolean isAnotherFile(String source) {
        if (!source.equals("-") && database.isStoredIn(UserFolders.typedPath(source))) {
            refuse(new BadInputException(source + " is the database itself"));
            return false;
        }
        return true;
    }

    private void take(FileRecord.Good<ParsedGame> record, Input source) {
        Game game = record.value().mainLine();
        if (game.lastSquare().isPass()) {
            refuse(new BadInputException("it has no moves").at(record.place()));
            return;
        }
        GameInfo info = game.info();
        if (info.black().isEmpty() || info.white().isEmpty()) {
            warnOfMissingNames(source, "JOU", "players");
        }
        if (info.event().isEmpty()) {
            warnOfMissingNames(source, "TRN", "events");
        }
        batch.add(PreparedGame.of(game, !source.equals(file)));
        file = source;
        if (read++ % GAMES_BETWEEN_UPDATES == 0) {
            reporter.showProgress(Numbers.counted(read, "game") + " read, at " + source.name());
        }
        if (batch.size() == Blocks.GAMES_IN_A_BLOCK) {
            store();
            // Little is alive now. Left alone, the collector would answer all this garbage with a heap of gigabytes.
            System.gc();
        }
    }

    private void warnOfMissingNames(Input source, String extension, String whose) {
        if (WTHOR_FILE.matcher(source.name()).matches() && missedNameFiles.add(extension)) {
            reporter.warn(WthorNames.whyMissing(source, extension) + ", so " + whose
                    + "' names are missing; adding it again with the latest WTH." + extension + " fills them in");
        }
    }

    private void refuse(BadInputException fault) {
        faults++;
        reporter.refuse(fault);
    }

    private void store() {
        if (!batch.isEmpty()) {
            DatabaseEditor.Added stored = database.add(batch);
            added += stored.games();
            named += stored.named();
            batch.clear();
        }
    }
}
