package sumi.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.protocol.Sessions.pipe;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.Request;
import sumi.search.StopSignal;
import sumi.session.Session;

/** Loading a game and saving it again, by the commands that the console and the REPL share. */
@Timeout(60)
class SavingTest {
    private static final String ANN = "[Event \"Club\"]\n[Black \"Ann\"]\n\n1. d3  c3 {as   ever} *";
    private static final String BOB = "[Event \"Club\"]\n[Black \"Bob\"]\n\n1. f5 d6 *";
    private static final String CY = "[Event \"Club\"]\n[Black \"Cy\"]\n\n1. e6 f4 *";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "windows-1252, false", "UTF-16LE, true", "UTF-16BE, true"})
    void replacesOnlyTheLoadedGameInTheFilesEncodingAndLineEnds(String encoding, boolean hasMark) throws Exception {
        Charset charset = Charset.forName(encoding);
        for (String end : List.of("\n", "\r\n", "\r")) {
            String before = ((hasMark ? "\uFEFF" : "") + "% Our club\n" + ANN + "\n\n\n").replace("\n", end);
            String after = (" \n\n" + CY.replace("Cy", "Søren") + "\n").replace("\n", end);
            Path file =
                    Files.writeString(folder.resolve("games.pgn"), before + BOB.replace("\n", end) + after, charset);
            assertThat(pipe("load --game 2 " + file, "c3", "save " + file, "comment déjà vu", "save " + file))
                    .isEmpty();
            String saved = Files.readString(file, charset);
            assertThat(saved).startsWith(before).endsWith("2. c3 {déjà vu} *" + after);
            assertThat(saved.replace(end, "")).doesNotContain("\r", "\n").containsOnlyOnce("Bob");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"é", "Paweł", "Größe", "良い手", "½", "a – b", "Иван", "😀"})
    void aPlainFileTakesACommentInAnyScript(String comment) throws Exception {
        Path file = write("games.pgn", BOB + "\n\n" + CY + "\n");
        assertThat(pipe("load " + file, "comment " + comment, "save " + file)).isEmpty();
        assertThat(file).content(UTF_8).contains("{" + comment + "}").endsWith(CY + "\n");
    }

    @Test
    void sgfStaysInTheEncodingThatItNames() throws Exception {
        Charset japanese = Charset.forName("Shift_JIS");
        String game = "(;GM[2]CA[Shift_JIS]PB[表];B[fe]C[能])\n";
        Path file = Files.writeString(folder.resolve("games.sgf"), game + game, japanese);
        assertThat(pipe("load " + file, "comment 良い手", "save " + file)).isEmpty();
        assertThat(Files.readString(file, japanese)).endsWith("C[能\n良い手])\n" + game);
        assertThat(file).content(japanese).startsWith("(;GM[2]FF[4]CA[Shift_JIS]");
    }

    @Test
    void keepsTheCountAndTheOtherGameOnALineOfGgf() throws Exception {
        String other = "(;GM[Othello]PB[Ann]B[d3];)\n";
        Path file = write("games.ggf", "2 (;GM[Othello]PB[Bob]B[f5];)" + other);
        assertThat(pipe("load " + file, "d6", "save " + file)).isEmpty();
        assertThat(file).content().startsWith("2 (;GM[Othello]").endsWith("W[D6];)" + other);
    }

    @Test
    void aVariationTakesTheMainLinesPlaceInGgfOnlyOncePromoted() throws Exception {
        String game = "(;GM[Othello]B[f5]W[d6]B[c3];)\n";
        Path file = write("game.ggf", game);
        assertThat(pipe("load " + file, "goto 1", "f6", "save " + file)).contains("replace the main one", "--force");
        assertThat(file).hasContent(game);
        assertThat(pipe("load " + file, "goto 1", "f6", "promote", "save " + file))
                .isEmpty();
        assertThat(file).content().endsWith("B[F5]W[F6];)\n");
    }

    @Test
    void aMoveOfUnderAMillisecondIsSavedAsItWillBeReadBack() throws Exception {
        Session session = Sessions.atLevel(1);
        session.moveTo(session.cursor().play(Move.parse("f5"), Duration.ofNanos(400_000)));
        Path file = folder.resolve("quick.ggf");
        assertThat(pipe(session, "save " + file)).isEmpty();
        assertThat(file).content().endsWith("B[F5];)\n");
    }

    @Test
    void replacesOnePositionOfMany() throws Exception {
        String other = Position.START + "; D3:+0;\n";
        Path file = write("problems.obf", other + other + other);
        assertThat(pipe("load --game 2 " + file, "f5", "save " + file)).isEmpty();
        assertThat(file).hasContent(other + Position.START.play(Move.parse("f5")) + ";\n" + other);
    }

    @Test
    void changesOnlyTheMovesOfATranscript() throws Exception {
        Path file = write("games.txt", "d3c3\n\nBlack: Bob\nMy best: F5 d6 # at the club\n\ne6f4\n");
        assertThat(pipe("load --game 2 " + file, "c3", "save " + file)).isEmpty();
        assertThat(file).hasContent("d3c3\n\nBlack: Bob\nMy best: f5d6c3 # at the club\n\ne6f4\n");
    }

    @Test
    void keepsTheFormatThatTheGameHasWhateverTheFilesName() throws Exception {
        Path file = write("games.txt", ANN + "\n\n" + BOB + "\n");
        assertThat(pipe("load " + file, "c4", "save " + file)).isEmpty();
        assertThat(file).content().contains("[Black \"Ann\"]", "2. c4").endsWith(BOB + "\n");
    }

    @Test
    void leavesAGameThatWasNotChangedAsItWas() throws Exception {
        String games = ANN + "\n\n" + BOB + "\n";
        Path file = write("games.pgn", games);
        assertThat(pipe("load " + file, "undo", "save " + file)).isEmpty();
        assertThat(file).hasContent(games);
    }

    @Test
    void undoCutsNoEndOffALoadedGame() throws Exception {
        Path copy = folder.resolve("copy.txt");
        assertThat(pipe("load " + write("game.txt", "f5d6c3"), "undo 2", "save " + copy))
                .isEmpty();
        assertThat(copy).hasContent("f5d6c3");
    }

    @Test
    void findsTheGameAgainAfterOthersWereAdded() throws Exception {
        Path file = write("games.pgn", BOB + "\n");
        Console console = new Console();
        console.enter("load " + file, "c3", "save " + folder.resolve("copy.sgf"));
        write("games.pgn", ANN + "\n\n" + BOB + "\n\n" + CY + "\n");
        console.enter("save " + file);
        assertThat(file).content().startsWith(ANN + "\n\n").endsWith("2. c3 *\n\n" + CY + "\n");
    }

    @Test
    void refusesToUndoAnothersChangeToTheSameGame() throws Exception {
        Path file = write("games.pgn", BOB + "\n\n" + CY + "\n");
        Console console = new Console();
        console.enter("load " + file, "c3");
        String changed = BOB.replace("d6", "d6 {theirs}") + "\n\n" + CY + "\n";
        write("games.pgn", changed);
        assertThatThrownBy(() -> console.enter("save " + file))
                .hasMessageContainingAll("has changed", "Bob", "--force");
        assertThat(file).hasContent(changed);
        console.enter("save --force " + file);
        assertThat(file).content().endsWith("2. c3 *\n\n" + CY + "\n");
    }

    @Test
    void refusesAGameThatTheFilesEncodingCannotHold() throws Exception {
        String games = BOB + "\n\n" + CY.replace("Cy", "Søren") + "\n";
        Path file = Files.writeString(folder.resolve("games.pgn"), games, ISO_8859_1);
        assertThat(pipe("load " + file, "comment 墨", "save " + file)).contains("encoding", "its 2 games", "--force");
        assertThat(file).content(ISO_8859_1).isEqualTo(games);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d3c3~f5d6~              | its 2 games
            Dear diary~d3c3~        | besides games
            I won with d3c3c4 today | besides games
            d3c3~f5a1~              | besides games
            A shopping list         | is not a file of games
            """)
    void anotherGameReplacesNoMoreThanALoneGame(String lines, String loss) throws Exception {
        Path file = write("old.txt", lines.replace('~', '\n'));
        assertThat(pipe("e6", "save " + file)).startsWith("error: ").contains(loss, "--force");
        assertThat(file).hasContent(lines.replace('~', '\n'));
        assertThat(pipe("e6", "save " + file + " --force", "new", "c4", "save " + file))
                .isEmpty();
        assertThat(file).hasContent("c4");
    }

    @Test
    void aNewGameDoesNotTakeTheLoadedOnesPlace() throws Exception {
        Path file = write("games.txt", "d3c3\nf5d6\n");
        assertThat(pipe("load " + file, "new", "e6", "save " + file)).contains("its 2 games");
    }

    @Test
    void aSecondCommentIsAddedToTheFirst() throws Exception {
        assertThat(pipe("comment one", "comment two", "comment", "comment --clear three", "comment"))
                .isEqualTo("one\ntwo\nthree\n");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** A console whose files can be changed between its commands. */
    private static final class Console {
        private final PlainConsole console =
                new PlainConsole(Sessions.atLevel(1), Sessions.writerTo(new StringWriter()));

        void enter(String... lines) {
            Stream.of(lines).forEach(line -> console.execute(Request.of(line, new StopSignal())));
        }
    }
}
