package sumi.gui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.gui.parts.Theme;

final class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void twoWindowsKeepEachOthersSettings() {
        Path file = folder.resolve("new/window.properties");
        try (Settings first = new Settings(file);
                Settings second = new Settings(file)) {
            first.set(Setting.THEME, Theme.LIGHT);
            second.set(Setting.BOUNDS, Optional.of(new Rectangle(-5, 0, 1200, 700)));
            second.set(Setting.PLAYER, " 高梨 = #\\");
        }
        try (Settings read = new Settings(file)) {
            assertThat(read.fault()).isEmpty();
            assertThat(read.get(Setting.THEME)).isEqualTo(Theme.LIGHT);
            assertThat(read.get(Setting.BOUNDS)).contains(new Rectangle(-5, 0, 1200, 700));
            assertThat(read.get(Setting.PLAYER)).isEqualTo(" 高梨 = #\\");
        }
    }

    @Test
    void theFirstVersionIsReadAndWhatIsUnknownInItStays() throws IOException {
        Path file = Files.writeString(
                folder.resolve("window.properties"),
                "\uFEFFsumi-window=1\r\ntheme = Light \r\nlevel=9\r\nparity=TRUE\r\nlater=kept\r\n");
        try (Settings settings = new Settings(file)) {
            assertThat(settings.get(Setting.THEME)).isEqualTo(Theme.LIGHT);
            assertThat(settings.get(Setting.LEVEL)).isEqualTo(9);
            assertThat(settings.get(Setting.PARITY)).isTrue();
            settings.set(Setting.LEVEL, 10);
        }
        assertThat(file).content().contains("later=kept", "level=10", "sumi-window=1");
    }

    @ParameterizedTest
    @CsvSource({
        "sumi-window=2,newer Sumi",
        "my notes,not a file of the window's settings",
        "sumi-window=1;level=99,'level' is damaged",
        "sumi-window=1;bounds=1 2,'bounds' is damaged",
        "sumi-window=1;player=\\u12,damaged"
    })
    void aNewerOrDamagedFileIsLeftAlone(String lines, String cause) throws IOException {
        String text = lines.replace(';', '\n');
        Path file = Files.writeString(folder.resolve("window.properties"), text);
        try (Settings settings = new Settings(file)) {
            assertThat(settings.fault()).get().asString().contains(cause, file.toString());
            settings.set(Setting.LEVEL, 3);
            assertThat(settings.get(Setting.LEVEL)).isEqualTo(3);
        }
        assertThat(file).hasContent(text);
    }

    @Test
    void recentFilesAreTheLatestTenWithoutRepeats() {
        try (Settings settings = new Settings(folder.resolve("window.properties"))) {
            IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5)
                    .forEach(name -> settings.addRecentFile(folder.resolve("./" + name)));
            assertThat(settings.get(Setting.RECENT_FILES))
                    .map(path -> folder.relativize(path).toString())
                    .containsExactly("5", "10", "9", "8", "7", "6", "4", "3", "2", "1");
        }
    }
}
