package sumi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        Path file = folder.resolve("game.txt");
        AtomicFile.writeString(file, "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("no space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("game.txt");
    }

    @Test
    void clearsAwayTheDraftOfAKilledWriteButNotOfALiveOne() throws IOException {
        Files.writeString(folder.resolve(".sumi-1f.tmp"), "half a book");
        Files.writeString(folder.resolve("users.tmp"), "not ours");
        AtomicFile.write(folder.resolve("outer"), out -> {
            out.write(new byte[100_000]);
            AtomicFile.writeString(folder.resolve("inner"), "");
        });
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("users.tmp", "outer", "inner");
    }

    @Test
    void findsOutBeforehandWhetherAFileCanBeWritten() {
        AtomicFile.requireWritable(folder.resolve("later"));
        assertThat(folder).isEmptyDirectory();
        assertThatThrownBy(() -> AtomicFile.requireWritable(folder.resolve("gone/file")))
                .hasMessageEndingWith("no such directory");
    }

    @Test
    void writesThroughASymbolicLink() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        AtomicFile.writeString(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }

    @Test
    void namesAMissingDirectory() {
        assertThatThrownBy(() -> AtomicFile.writeString(folder.resolve("gone/file"), ""))
                .hasMessageEndingWith("no such directory");
    }
}
