package sumi.database;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.render.Numbers;
import sumi.render.Reporter;

/** Adds games to a database, a batch to a transaction. A kill loses at most one batch, which the next run adds. */
public final class GameImport {
    private static final int GAMES_BETWEEN_UPDATES = 256;

    private final GameDatabase database;
    private final Reporter reporter;
    private final List<PreparedGame> batch = new ArrayList<>();
    private long read;
    private int added;

    /**
     * What an import did.
     *
     * @param faults the bad games and files, which were reported
     * @param games how many the database now holds
     * @param complete false if it was stopped
     */
    public record Summary(int added, long duplicates, int faults, int games, boolean complete) {
        public String describe() {
            return (complete ? "Added " : "Stopped after adding ") + Numbers.counted(added, "game")
                    + (duplicates == 0 ? "" : "; skipped " + Numbers.counted(duplicates, "duplicate"))
                    + (faults == 0 ? "" : "; " + Numbers.grouped(faults) + " could not be read")
                    + ". The database holds " + Numbers.grouped(games) + ".";
        }
    }

    /** Carries a fault of the database past the walk, which would take it for one file's and go on. */
    private static final class StoreFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final BadInputException fault;

        StoreFailure(BadInputException fault) {
            this.fault = fault;
        }
    }

    private GameImport(GameDatabase database, Reporter reporter) {
        this.database = database;
        this.reporter = reporter;
    }

    /** Each source is a file, a folder, a zip, or {@code -} for stdin. Once stopped, it keeps what it has read. */
    public static Summary run(
            Path path, List<String> sources, Supplier<InputStream> stdin, Reporter reporter, BooleanSupplier stopped) {
        reporter.showProgress("checking " + path);
        try (GameDatabase database = GameDatabase.openForAdding(path)) {
            GameImport work = new GameImport(database, reporter);
            GameWalk walk = new GameWalk(database, reporter, stopped, work::take);
            sources.forEach(source -> walk.visit(source, stdin));
            work.store();
            return new Summary(
                    work.added, work.read - work.added, walk.faults(), database.size(), !stopped.getAsBoolean());
        } catch (StoreFailure failure) {
            throw failure.fault;
        }
    }

    private void take(Game game, String file) {
        batch.add(PreparedGame.of(game));
        if (read++ % GAMES_BETWEEN_UPDATES == 0) {
            reporter.showProgress(Numbers.counted(read, "game") + " read, at " + file);
        }
        if (batch.size() == Blocks.GAMES_IN_A_BLOCK) {
            store();
            // Little is alive now. Left alone, the collector would answer all this garbage with a heap of gigabytes.
            System.gc();
        }
    }

    private void store() {
        try {
            added += batch.isEmpty() ? 0 : database.add(batch);
            batch.clear();
        } catch (BadInputException fault) {
            throw new StoreFailure(fault);
        }
    }
}
