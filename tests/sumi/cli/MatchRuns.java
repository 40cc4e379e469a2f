package sumi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import sumi.client.MockEngine;

/** What the tests of {@code sumi match} share: mock engines in a directory of their own, from the opening d3. */
abstract class MatchRuns {
    static final String GOOD = MockEngine.command("good");

    @TempDir
    Path directory;

    @BeforeEach
    void writeOpenings() throws IOException {
        Files.writeString(directory.resolve("openings"), "d3\n".repeat(40));
    }

    List<String> arguments(String first, String second, int games, String... more) {
        List<String> arguments = new ArrayList<>(List.of("match", "--json", "--engine", first, "--engine", second));
        arguments.addAll(List.of("--games", "" + games, "--dir", directory.toString(), "--openings", file("openings")));
        arguments.addAll(List.of(more));
        return arguments;
    }

    Run match(String first, String second, int games, String... more) {
        return Run.sumi(arguments(first, second, games, more).toArray(String[]::new));
    }

    String file(String name) {
        return directory.resolve(name).toString();
    }

    /** The last line, or else the complaint. */
    static String summary(Run run) {
        return run.status() == 0 ? run.out().lines().toList().getLast() : run.err();
    }

    static String score(int wins, int draws, int losses) {
        return "{\"games\":" + (wins + draws + losses) + ",\"wins\":" + wins + ",\"draws\":" + draws + ",\"losses\":"
                + losses + ",";
    }
}
