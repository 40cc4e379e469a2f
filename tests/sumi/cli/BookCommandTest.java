package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandTest {
    @TempDir
    Path directory;

    @Test
    void buildsResumesAndVerifies() {
        assertThat(change("", "build", file("a"), "--positions", "10").out()).startsWith("10 positions at level 2");
        assertThat(change("", "build", file("a"), "--positions", "25").out()).startsWith("25 positions at level 2");
        Run verify = Run.sumi("book", "verify", file("a"), "--json");
        assertThat(verify.status()).isZero();
        assertThat(verify.out()).contains("\"positions\":25,\"reachable\":25,", "\"wrongLinks\":0");
    }

    @Test
    void addsTheGoodGamesAndReportsTheBadOne() {
        Run add = change("f5d6c3\nf5a1\nf5f6\n", "add", file("a"), "-");
        assertThat(add.status()).isEqualTo(2);
        assertThat(add.err()).contains("a1");
        assertThat(Run.sumi("book", "export", file("a")).out().lines()).containsExactlyInAnyOrder("f5d6c3", "f5f6");
    }

    @Test
    void mergesAndShows() {
        change("f5d6c3d3c4", "add", file("a"), "-");
        change("f5f6", "add", file("b"), "-");
        assertThat(change("", "merge", file("a"), file("b")).out()).startsWith("7 positions");
        assertThat(Run.sumi("book", "show", "--book", file("a"), "f5").out()).contains("(Perpendicular)", "(Diagonal)");
    }

    @Test
    void neverWritesOverAFileThatIsNoBook() throws IOException {
        Path notes = Files.writeString(Path.of(file("notes")), "my own notes");
        for (Run run : List.of(
                change("", "build", file("notes"), "--positions", "3"),
                change("", "merge", file("a"), file("notes")),
                Run.sumi("gtp", "--book", file("notes")))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(notes + ": not a Sumi book file");
        }
        assertThat(notes).hasContent("my own notes");
        assertThat(Path.of(file("a"))).doesNotExist();
    }

    @Test
    void hintsComeFromTheBookUnlessItIsSwitchedOff() {
        change("f5d6\nf5f6\nf5f4", "add", file("a"), "-");
        String hint = "set depth 1\nmove F5\nhint 3\n";
        assertThat(Run.withInput(hint, "nboard", "--book", file("a")).out())
                .containsPattern("book D6\\S* -?[\\d.]+ \\d+ ");
        assertThat(Run.withInput(hint, "nboard", "--no-book").out())
                .contains("search D6")
                .doesNotContain("book");
        assertThat(Run.withInput("play b f5\nhint 3\n", "gtp", "--book", file("a"))
                        .out())
                .contains("\"book\":true,\"opening\":\"Diagonal\"");
    }

    private static Run change(String input, String... arguments) {
        return Run.withInput(
                input,
                Stream.of(Stream.of("book"), Stream.of(arguments), Stream.of("-l", "2", "-t", "1", "--hash", "1"))
                        .flatMap(part -> part)
                        .toArray(String[]::new));
    }

    private String file(String name) {
        return directory.resolve(name).toString();
    }
}
