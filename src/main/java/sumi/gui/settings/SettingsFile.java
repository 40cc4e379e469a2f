package sumi.gui.settings;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.io.WriteLock;

/** The window's settings as Java properties, of which {@code sumi-window} is the format's version. */
final class SettingsFile {
    private static final String FORMAT = "sumi-window";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 20;

    private SettingsFile() {}

    /** Empty if there is no file. One that is damaged, or from a newer Sumi, is refused. */
    static Properties read(Path file) {
        Properties values = new Properties();
        if (!Files.exists(file)) {
            return values;
        }
        try (Input input = Input.open(file);
                TextReader text = new TextReader(input)) {
            StringBuilder all = new StringBuilder();
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                if (all.append(line).append('\n').length() > MAX_BYTES) {
                    throw new BadInputException("this is not a file of the window's settings");
                }
            }
            values.load(new StringReader(all.toString()));
            if (!all.toString().isBlank()) {
                check(values);
            }
            return values;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("the settings are damaged", e).at(file.toString());
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** Changes one value, and keeps what other windows have stored meanwhile. */
    static void update(Path file, String key, String value) {
        AtomicFile.createFolderOf(file);
        WriteLock.holding(file, () -> {
            Properties values = read(file);
            values.setProperty(FORMAT, Integer.toString(VERSION));
            values.setProperty(key, value);
            AtomicFile.writeText(file, out -> values.store(out, "The settings of Sumi's window"));
            return values;
        });
    }

    private static void check(Properties values) {
        String version = values.getProperty(FORMAT, "").strip();
        if (!version.matches("[1-9]\\d{0,8}")) {
            throw new BadInputException("this is not a file of the window's settings");
        }
        if (Integer.parseInt(version) > VERSION) {
            throw new BadInputException("these settings need a newer Sumi");
        }
        for (Setting<?> setting : Setting.all()) {
            try {
                var _ = Optional.ofNullable(values.getProperty(setting.key())).map(setting.parse());
            } catch (IllegalArgumentException | BadInputException e) {
                throw new BadInputException("the setting '" + setting.key() + "' is damaged", e);
            }
        }
    }
}
