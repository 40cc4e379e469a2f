package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.WIPEOUT;
import static sumi.protocol.Sessions.pipe;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.game.format.GameReader;

/** Variations, comments, reviews and turning, by the commands that the console and the REPL share. */
@Timeout(60)
class StudyTest {
    @TempDir
    Path folder;

    @Test
    void addsListsPromotesAndDeletesVariations() throws Exception {
        assertThat(pipe("f5d6c3", "goto 1", "f6e6", "comment the diagonal", "goto -1", "d3", "variations"))
                .isEqualTo("""
                   0  1. f5 d6 c3
                   1    2. f6 e6
                        Move 3: the diagonal
                *  2      3. d3
                """);
        assertThat(pipe("f5d6c3", "goto 1", "f6", "promote", "variations 1", "moves", "delete", "variations"))
                .isEqualTo("f5d6\n*  0  1. f5 f6\n");
    }

    @Test
    void aMoveAfterAnUndoReplacesTheOldOneAndWhatIsTakenBackIsNotSaved() throws Exception {
        assertThat(saved("f5d6c3", "undo 2", "f6e6", "undo")).endsWith("1. f5 f6 (1... d6 2. c3) *");
    }

    @Test
    void lookingAroundLosesNoMove() throws Exception {
        assertThat(saved("f5d6c3", "goto start")).endsWith("1. f5 d6 2. c3 *");
        assertThat(saved("f5d6c3", "goto 1", "f6", "undo", "f4", "undo"))
                .endsWith("1. f5 d6 (1... f6) (1... f4) 2. c3 *");
    }

    @Test
    void turnsTheGameWithItsVariations() throws Exception {
        assertThat(saved("d3c3", "goto 1", "c5", "rotate f5")).endsWith("1. f5 f6 (1... d6) *");
        assertThat(pipe("f5", "rotate", "moves", "mirror", "moves")).isEqualTo("d6\ne6\n");
    }

    @Test
    void aScoresheetReadsBackAsTheGame() throws Exception {
        assertThat(GameReader.parse(pipe(WIPEOUT, "scoresheet")).transcript()).isEqualTo(WIPEOUT);
    }

    @Test
    void listsTheGamesOfAFileOnlyWhenAScriptAsks() throws Exception {
        Path file = Files.writeString(folder.resolve("two.txt"), "f5d6\nd3c3\n");
        assertThat(pipe("load " + file, "load --list " + file, "moves")).isEqualTo("1.  f5d6\n2.  d3c3\nf5d6\n");
    }

    @Test
    void reviewsInTheConsoleAndOverGtp() throws Exception {
        assertThat(pipe(WIPEOUT, "analyze --level 2")).contains("decided the game: White's");
        assertThat(pipe("play b f5", "analyze --level 2 --skip 1")).contains("\"move\":\"f5\"", "\"imposed\":true");
    }

    @Test
    void namesEachMistake() throws Exception {
        assertThat(pipe("new", "delete", "f5", "goto 2", "promote", "variations 1", "rotate up", "picture a.gif")
                        .lines())
                .containsExactly(
                        "error: there is no move to delete",
                        "error: the move must be from 0 to 1, not 2",
                        "error: this is the main line already",
                        "error: the line must be from 0 to 0, not 1",
                        "error: 'up' is not one of right, left, half, f5",
                        "error: cannot write a.gif: a picture's name must end in .svg or .png");
    }

    private String saved(String... lines) throws Exception {
        Path file = folder.resolve("game.pgn");
        assertThat(pipe(String.join("\n", lines), "save " + file)).isEmpty();
        return Files.readString(file).strip();
    }
}
