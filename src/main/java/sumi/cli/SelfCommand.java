package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The shell command that starts another Sumi on this runtime, with the JVM options that the launchers use. */
final class SelfCommand {
    private SelfCommand() {}

    static String line(List<String> arguments) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(jvmOptions());
        words.addAll(List.of(System.getenv().getOrDefault("SUMI_JAVA_OPTS", "").split("\\s+")));
        words.removeIf(String::isEmpty);
        words.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        words.addAll(arguments);
        // Windows' cmd takes off the outermost pair of quotes.
        return File.separatorChar == '\\'
                ? words.stream().collect(joining("\" \"", "\"\"", "\"\""))
                : words.stream().map(word -> word.replace("'", "'\\''")).collect(joining("' '", "exec '", "'"));
    }

    private static List<String> jvmOptions() {
        try (InputStream file = requireNonNull(SelfCommand.class.getResourceAsStream("jvm.options"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
