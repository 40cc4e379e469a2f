package sumi.gui.database;

import java.nio.file.Path;
import java.util.Optional;
import sumi.database.GameDatabase;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;

/** Which game database the window uses: the one that it was started with, else the one chosen last, else the user's. */
public final class CurrentDatabase {
    private final Settings settings;
    private Path path;
    private int changes;

    public CurrentDatabase(Settings settings, Optional<Path> given) {
        this.settings = settings;
        path = given.or(() -> settings.get(Setting.DATABASE)).orElseGet(GameDatabase::defaultPath);
    }

    public Path path() {
        return path;
    }

    /** Differs after any change that makes earlier answers stale. */
    public int changes() {
        return changes;
    }

    void choose(Path other) {
        path = other;
        changes++;
        settings.set(Setting.DATABASE, Optional.of(other.toAbsolutePath()));
    }

    void gamesWereAdded() {
        changes++;
    }
}
