package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.Books;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;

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

    @Test
    void convertsOnlyToAKnownEndingAndOverNothing() {
        change("f5d6", "add", file("a"), "-");
        assertThat(Run.sumi("book", "convert", file("a"), file("b.DAT")).out()).startsWith("Wrote 3 positions");
        assertThat(Run.sumi("book", "convert", file("a"), file("b.txt")).err()).contains("must end in .book");
        assertThat(Run.sumi("book", "convert", file("a"), file("b.DAT")).err()).contains("--force");
        assertThat(Run.sumi("book", "convert", file("a"), file("b.DAT"), "--force")
                        .status())
                .isZero();
    }

    @Test
    void mergesOtherProgramsBooksButNeverChangesThem() throws IOException {
        Path edax = foreign("f5d6c3", "theirs.dat");
        byte[] before = Files.readAllBytes(edax);
        Path egaroucid = foreign("f5f6e6", "theirs.egbk3");
        assertThat(change("", "merge", file("all"), edax.toString(), egaroucid.toString())
                        .out())
                .startsWith("6 positions");
        assertThat(change("f5f4", "add", edax.toString(), "-").err()).contains("is a book of Edax's");
        assertThat(change("", "merge", file("new.dat"), file("all")).status()).isEqualTo(2);
        assertThat(edax).hasBinaryContent(before);
    }

    @Test
    void edaxsConsolePlaysFromTheBookThatIsNamedAndNoOther() throws IOException {
        String theirs = foreign("f5f4", "my book.dat").toString();
        String show = "f5\nbook show\n";
        String settings = Files.writeString(directory.resolve("edax.ini"), "book-file " + theirs + " # mine")
                .toString();
        for (Run run : List.of(
                Run.withInput(show, "edax", "-q", "-book-file", theirs),
                Run.withInput(show, "edax", "-q", "-o", settings),
                Run.withInput("book load " + theirs + "\nbook load gone.dat\n" + show, "edax", "-q"))) {
            assertThat(run.out()).contains("Level: 2\n", "[f4:");
        }
        assertThat(Run.withInput(show, "edax", "-q", "-book-file", file("gone.dat"))
                        .out())
                .doesNotContain("Level");
        assertThat(Run.sumi("edax", "-book-file", settings).status()).isEqualTo(2);
    }

    @Test
    void shardsLeaveTheirSearchesForTheRoundThatFollows() {
        change("", "build", file("a"), "--positions", "30");
        for (String shard : List.of("1/2", "2/2")) {
            change("", "build", file("a"), "--positions", "99", "--round", "9", "--rounds", "1", "--shard", shard);
        }
        assertThat(change("", "build", file("a"), "--positions", "99", "--round", "9", "--rounds", "1", "--json")
                        .out())
                .contains("\"positions\":39,", "\"unsettled\":0,\"nodes\":0");
        assertThat(directory).isDirectoryNotContaining("glob:**shard-*");
    }

    @Test
    void measuresABookAgainstScoresAndGames() throws IOException {
        change("f5d6c3\nf5d6c3d3\nf5f6", "build", file("a"), "--positions", "4", "--games", "-");
        double value =
                Book.open(Path.of(file("a"))).moves(Position.START).getFirst().discs();
        Files.writeString(
                Path.of(file("scores")),
                String.format(
                        Locale.ROOT,
                        "%1$s %% %2$+.6f 0.10%n%1$s %% %3$+.6f 0.60%n%4$s %% +2%n",
                        Position.START,
                        value + 0.5,
                        value - 2,
                        Books.game("f5f4").getLast()));
        assertThat(Run.withInput(
                                "f5d6c3d3\nf5f6",
                                "book",
                                "measure",
                                file("a"),
                                "--scores",
                                file("scores"),
                                "--games",
                                "-",
                                "--json")
                        .out())
                .contains(
                        "\"positions\":3,\"covered\":2,\"meanError\":1.250,",
                        "\"settled\":1,\"settledError\":0.500,\"settledWithinADisc\":1,\"games\":2,\"pliesHeld\":2.00");
    }

    @Test
    void aRepertoireIsAGameWithVariations() {
        change("f5d6c3\nf5f6e6\nf5f4e3", "add", file("a"), "-");
        for (String name : List.of("black.sgf", "black.pgn")) {
            Run.sumi("book", "repertoire", "black", "--book", file("a"), "--margin", "64", "--save", file(name));
            assertThat(ParsedGameReader.read(Input.open(file(name)), 1)
                            .tree()
                            .at(List.of(Move.parse("f5")))
                            .replies())
                    .hasSize(3)
                    .allMatch(reply ->
                            reply.replies().size() == 1 && reply.comment().contains("for White"));
        }
        assertThat(Run.sumi("book", "repertoire", "white", "--to", "ggf").err()).contains("only SGF and PGN");
    }

    private Path foreign(String game, String name) {
        change(game, "add", file(game), "-");
        Run.sumi("book", "convert", file(game), file(name));
        return Path.of(file(name));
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
