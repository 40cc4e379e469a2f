package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses what a file holds, unless it is forced to. */
@Timeout(120)
class OverwriteTest extends MatchRuns {
    private static final String GAMES = "f5d6c3\nd3c3c4\n";
    private static final String STUDY = "(;GM[2];B[fe]C[the usual](;W[df];B[cc])(;W[ff]C[the diagonal]))\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.svg  | picture - -o
            a.png  | picture - -o
            a.html | analyze - -l 1 -t 1 --html
            a.html | just10 solve 19 --seconds 0.01 --html
            """)
    void aPageOrPictureReplacesOnlyItsOwnKind(String name, String command) throws IOException {
        Path file = write(name, "<svg><title>Mine</title></svg>");
        assertRefused(run("f5", command, file.toString()), "all that it holds would be lost");
        assertThat(file).hasContent("<svg><title>Mine</title></svg>");
        assertThat(run("f5", command, file.toString(), "--force").status()).isZero();
        assertThat(run("f5d6", command, file.toString()).status()).isZero();
    }

    @Test
    void anExportReplacesOnlyGamesThatItWritesAgain() throws IOException {
        String saved = file("saved.pgn");
        db("f5d6c3\n", "add -");
        assertThat(db("", "games --save", saved).status()).isZero();
        db("f5f6e6\n", "add -");
        assertThat(db("", "games --save", saved).out()).startsWith("Saved 2 games");
        String both = Files.readString(Path.of(saved));
        assertRefused(db("", "games f5d6 --save", saved), "1 of its 2 games");
        assertRefused(db("", "games --player nobody --save", saved), "its 2 games");
        assertThat(Path.of(saved)).hasContent(both);
        write("saved.pgn", both.replace("d6", "d6 {my note}"));
        assertRefused(db("", "games --save", saved), "1 of its 2 games");
        assertThat(db("", "games --force --save", saved).status()).isZero();
        assertThat(Path.of(saved)).hasContent(both);
    }

    @Test
    void nothingReplacesADatabase() throws IOException {
        db(GAMES, "add -");
        Path other = Files.copy(Path.of(file("games.db")), directory.resolve("other.db"));
        assertRefused(db("", "games --save", other.toString()), "is not a file of games");
        assertRefused(match(GOOD, GOOD, 2, "--export", other.toString()), "is not a file of games");
        assertThat(run("save " + other, "console --hash 1").out()).contains("is not a file of games");
        assertThat(other).hasSameBinaryContentAs(Path.of(file("games.db")));
    }

    @Test
    void aMatchRefusesBeforeItPlaysButExportsAgainWhenResumed() throws IOException {
        Path export = write("match.ggf", GAMES);
        Run refused = match(GOOD, GOOD, 2, "--export", export.toString());
        assertRefused(refused, "its 2 games");
        assertThat(refused.out()).isEmpty();
        String results = file("results");
        assertThat(match(GOOD, GOOD, 2, "--results", results, "--export", export.toString(), "--force")
                        .err())
                .isEmpty();
        assertThat(match(GOOD, GOOD, 3, "--results", results, "--export", export.toString())
                        .err())
                .isEmpty();
        assertThat(export).content().hasLineCount(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"book build --positions 1", "drill endings --results", "gtp --log"})
    void otherWritersLeaveAFileOfGamesAlone(String command) throws IOException {
        Path file = write("games.txt", GAMES);
        Run run = run("", command, file.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(file.toString());
        assertThat(file).hasContent(GAMES);
    }

    @Test
    void aLogGrows() {
        run("name\n", "gtp --hash 1 --log", file("log"));
        run("version\n", "gtp --hash 1 --log", file("log"));
        assertThat(Path.of(file("log"))).content().contains("name", "version");
    }

    @Test
    void edaxsConsoleKeepsTheOtherGamesTheNotesAndTheEnd() throws IOException {
        Path file = write("games.sgf", STUDY + STUDY.replace("usual", "same"));
        assertThat(edax("load " + file, "d3", "undo", "undo", "save " + file).err())
                .isEmpty();
        assertThat(file)
                .content()
                .contains("B[f5]C[the usual]", "B[c3];W[d3]", "W[f6]C[the diagonal]")
                .endsWith(STUDY.replace("usual", "same"));
        assertThat(edax("f5", "save " + file).err()).contains("its 2 games", "--force");
        assertThat(edax("f5", "save " + file + " --force").err()).isEmpty();
        assertThat(file).content().containsOnlyOnce("GM[2]");
    }

    @Test
    void inEdaxsConsoleAMoveAfterUndoReplacesTheOldOne() {
        edax("f5", "d6", "undo", "f6", "save " + file("game.pgn"));
        assertThat(Path.of(file("game.pgn"))).content().contains("1. f5 f6 (1... d6)");
    }

    private static void assertRefused(Run run, String loss) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(loss, "--force");
    }

    private static Run edax(String... lines) {
        return run(String.join("\n", lines), "edax -q -l 1 -n 1 -h 10 --no-book");
    }

    private Run db(String input, String command, String... more) {
        return run(
                input,
                "db " + command,
                Stream.concat(Stream.of(more), Stream.of("--db", file("games.db")))
                        .toArray(String[]::new));
    }

    private static Run run(String input, String command, String... more) {
        return Run.withInput(
                input,
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray(String[]::new));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }
}
