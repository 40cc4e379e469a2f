package sumi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The script runs in a checkout whose launcher only prints its arguments. */
final class CompareStrengthTest {
    @TempDir
    Path checkout;

    @BeforeEach
    void makeCheckout() throws IOException {
        Path script = Path.of("scripts/compare-strength");
        Files.createDirectory(checkout.resolve("scripts"));
        Files.copy(script, checkout.resolve(script));
        Files.writeString(checkout.resolve("sumi"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        Files.setPosixFilePermissions(checkout.resolve("sumi"), PosixFilePermissions.fromString("rwx------"));
        Files.createFile(checkout.resolve("it's new.weights"));
    }

    @Test
    void weightsMeetABuildInAnSprt() throws IOException {
        assertThat(compare("it's new.weights", "sumi").lines())
                .containsSubsequence(
                        "match",
                        "'scripts/../sumi' gtp --weights './it'\\''s new.weights' --threads 1 --no-book",
                        "'./sumi' gtp --threads 1 --no-book",
                        "--sprt");
    }

    @Test
    void aMissingVersionIsNamed() throws IOException {
        assertThat(compare("sumi", "old/sumi")).contains("old/sumi is neither").doesNotContain("--engine");
    }

    private String compare(String newer, String older) throws IOException {
        Process script = new ProcessBuilder("sh", "scripts/compare-strength", newer, older)
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .start();
        return new String(script.getInputStream().readAllBytes(), UTF_8);
    }
}
