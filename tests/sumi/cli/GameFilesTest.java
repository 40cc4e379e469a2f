package sumi.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Kernels;
import sumi.game.Games;

/** Every command that reads games takes folders and zips. */
final class GameFilesTest {
    @TempDir
    Path folder;

    private String games;
    private String zip;

    @BeforeEach
    void layOut() throws IOException {
        Path deeper = Files.createDirectories(folder.resolve("games/deeper"));
        Files.writeString(deeper.resolve("b.txt"), "f5f6\nf5f4\n");
        Files.writeString(deeper.resolveSibling("a.sgf"), "(;GM[2];B[fe];W[df])");
        Files.writeString(deeper.resolveSibling("README.md"), "Our games.");
        games = folder.resolve("games").toString();
        zip = zip(List.of("inner/c.txt", "__MACOSX/c.txt"), "Black: Søren\n" + Games.WIPE_OUT);
    }

    @Test
    void convert() {
        Run run = Run.sumi("convert", games, zip, "--to", "transcript");
        assertThat(run.out()).isEqualTo("f5d6\nf5f6\nf5f4\n" + Games.WIPE_OUT + "\n");
        assertThat(run.err()).hasLineCount(1).contains("skipped", "README.md");
        assertThat(run.status()).isZero();
    }

    @Test
    void analyzeNumbersTheGamesThroughAllFiles() {
        assertThat(analyze("--shard=2/2").out().lines().map(line -> line.split("[:,]", 3)[1]))
                .containsExactly("2", "4");
        assertThat(analyze("--game=4").out()).hasLineCount(1).contains("\"move\":\"d7\"");
        assertThat(analyze("--game=5").err()).contains("there is no game 5");
        Run missing = analyze("missing");
        assertThat(missing.out()).hasLineCount(4);
        assertThat(missing.err()).contains("cannot read missing: no such file");
        assertThat(missing.status()).isEqualTo(2);
    }

    @Test
    void drillMistakes() {
        String history = folder.resolve("drills.txt").toString();
        Run run = Run.sumi(
                "drill", "mistakes", games, zip, "--player=soren", "-l2", "-t1", "--hash=1", "--results", history);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("no game has");
    }

    @Test
    void bookAdd() {
        String book = folder.resolve("my.book").toString();
        assertThat(Run.sumi("book", "add", book, games, zip, "--plies=2", "--level=1", "-t1")
                        .status())
                .isZero();
        assertThat(Run.sumi("book", "export", book, "--margin=64").out().lines())
                .hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void openings() {
        assertThat(Run.withInput("moves\n", "console", "--hash=1", "--opening", games)
                        .out())
                .matches("f5(d6|f6|f4)\n");
        assertThat(Run.sumi("console", "--hash=1", "--opening", zip).err()).contains("c.txt", "this game is over");
    }

    @Test
    void trainingStartsAreAllRead() throws IOException {
        assumeTrue(Kernels.usesVectors(), Kernels::reason);
        String work = folder.resolve("work").toString();
        Run run = Run.sumi("train", "run", work, "--rounds=1", "--starts", games, zip(List.of("bad.txt"), "f5a1"));
        assertThat(run.err()).contains("README.md", "games.zip/bad.txt", "illegal move a1");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aZipOfTooManyEntriesIsRefused() throws IOException {
        String many =
                zip(IntStream.rangeClosed(0, 250_000).mapToObj(i -> i + "/").toList(), "");
        assertThat(Run.sumi("convert", many, "--to", "ggf").err())
                .contains("has 250,001 entries; the limit is 250,000");
    }

    @Test
    void aZipWithTwoFilesOfOneNameIsRefused() throws IOException {
        Path path = Path.of(zip(List.of("one.txt", "two.txt"), "f5"));
        Files.writeString(path, Files.readString(path, ISO_8859_1).replace("two.txt", "one.txt"), ISO_8859_1);
        assertThat(Run.sumi("convert", zip, "--to", "ggf").err()).contains("two files named one.txt");
    }

    @Test
    void noNameOrTextBringsItsEscapeCodes() throws IOException {
        String name = "a\033[2J\u009b\u202e\r";
        Files.writeString(folder.resolve("games/a\033[2J"), "Nothing.");
        Run run = Run.sumi("convert", games, zip(List.of(name, name + ".sgf"), "(;GM[" + name + "])"), "--to", "ggf");
        assertThat(run.err()).contains("skipped", "games/a?[2J").doesNotContain("\033", "\u009b", "\u202e", "\r");
    }

    @Test
    void aPipedConsoleKeepsLettersAndAProtocolStaysAscii() {
        assertThat(Run.withInput("f5\ncomment Paweł \033[2J\ncomment\n", "console", "--hash=1")
                        .out())
                .contains("Paweł")
                .doesNotContain("\033");
        assertThat(Run.withInput("play b Paweł\n", "gtp", "--hash=1").out()).matches("\\? \\p{ASCII}+");
    }

    private Run analyze(String more) {
        return Run.sumi("analyze", games, zip, more, "--json", "-l1", "-t1", "--hash=1");
    }

    private String zip(List<String> names, String content) throws IOException {
        Path path = folder.resolve("games.zip");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(content.getBytes(UTF_8));
            }
        }
        return path.toString();
    }
}
