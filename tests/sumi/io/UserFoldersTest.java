package sumi.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class UserFoldersTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, XDG_DATA_HOME, '', home/.local/share/sumi",
        "Linux, XDG_DATA_HOME, data, data/sumi",
        "Mac OS X, APPDATA, roaming, home/Library/Application Support/sumi",
        "Windows 11, APPDATA, roaming, roaming/sumi"
    })
    void dataLivesWhereTheSystemKeepsIt(String system, String variable, String value, Path expected) {
        assertThat(new UserFolders(system, Map.of(variable, value), Path.of("home")).data())
                .isEqualTo(expected);
    }

    @Test
    void aTypedTildeIsTheHomeFolder() {
        assertThat(UserFolders.typedPath("~/a.ggf"))
                .isEqualTo(UserFolders.current().home().resolve("a.ggf"));
    }
}
