package sumi.gui.settings;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;
import sumi.io.UserFolders;
import sumi.render.Faults;

/**
 * What the window remembers. It is used on the window's thread, and writes each change on another. A file that cannot
 * be read is left as it is, and the settings then last only as long as the window.
 */
public final class Settings implements AutoCloseable {
    private static final int MOST_RECENT_FILES = 10;

    private final Path file;
    private final Properties values = new Properties();
    private final List<Runnable> listeners = new ArrayList<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("settings").factory());
    private volatile @Nullable String fault;

    /** Reads the file. */
    public Settings(Path file) {
        this.file = file;
        attempt(() -> values.putAll(SettingsFile.read(file)));
    }

    public static Path usersFile() {
        return UserFolders.current().data().resolve("window.properties");
    }

    /** Why the settings are not being kept, if they are not. */
    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public <T> T get(Setting<T> setting) {
        String text = values.getProperty(setting.key());
        return text == null ? setting.byDefault() : setting.parse().apply(text);
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            String text = setting.format().apply(value);
            values.setProperty(setting.key(), text);
            writer.execute(() -> attempt(() -> SettingsFile.update(file, setting.key(), text)));
            listeners.forEach(Runnable::run);
        }
    }

    public void addRecentFile(Path recent) {
        set(
                Setting.RECENT_FILES,
                Stream.concat(Stream.of(recent.toAbsolutePath().normalize()), get(Setting.RECENT_FILES).stream())
                        .distinct()
                        .limit(MOST_RECENT_FILES)
                        .toList());
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        writer.close();
    }

    private void attempt(Runnable work) {
        try {
            work.run();
            fault = null;
        } catch (BadInputException | UncheckedIOException e) {
            fault = "Settings are not kept: " + Faults.describe(e);
        }
    }
}
