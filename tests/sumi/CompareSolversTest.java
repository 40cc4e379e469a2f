package sumi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareSolversTest {
    @TempDir
    Path directory;

    @Test
    void theCommandsTakeTurns() throws Exception {
        Process script = compare("printf a >>order", "printf b >>order");
        assertThat(output(script)).hasLineCount(4).containsPattern("median ratio [\\d.]+, from [\\d.]+ to [\\d.]+");
        assertThat(script.waitFor()).isZero();
        assertThat(directory.resolve("order")).hasContent("abab");
    }

    @Test
    void aFailureGivesNoRatio() throws Exception {
        Process script = compare("true", "echo wrong score; exit 7");
        assertThat(output(script)).contains("wrong score\n", "status 7").doesNotContain("median");
        assertThat(script.waitFor()).isEqualTo(1);
    }

    private Process compare(String ours, String peer) throws IOException {
        String script = Path.of("scripts/compare-solvers").toAbsolutePath().toString();
        return new ProcessBuilder("sh", script, "-n", "2", ours, peer)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private static String output(Process script) throws IOException {
        return new String(script.getInputStream().readAllBytes(), UTF_8);
    }
}
