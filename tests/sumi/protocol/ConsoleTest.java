package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.pipe;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Position;
import sumi.command.CommandTable;
import sumi.game.Games;
import sumi.game.format.GameReader;
import sumi.protocol.server.Protocol;

@Timeout(60)
class ConsoleTest {
    @ParameterizedTest
    @CsvSource({
        "nboard 2, NBOARD",
        "set depth 4, NBOARD",
        "ping 1, NBOARD",
        "ENGINE-PROTOCOL init, CASSIO",
        "1 name, GTP",
        "'# hello', GTP",
        "genmove b, GTP",
        "play B f5, GTP",
        "play f5, CONSOLE",
        "setboard x, CONSOLE",
        "f5, CONSOLE"
    })
    void theFirstLineShowsTheProtocol(String line, Protocol protocol) {
        assertThat(Protocol.shownBy(line)).isEqualTo(protocol);
    }

    @Test
    void playsMovesHoweverTheyAreWritten() throws Exception {
        assertThat(pipe("F5", "play d6c3", "2. d3 c4", "moves")).isEqualTo("f5d6c3d3c4\n");
        assertThat(pipe("play " + BLACK_MUST_PASS, "pass", "e3", "undo", "undo", "redo", "moves"))
                .isEqualTo(BLACK_MUST_PASS + "\n");
    }

    @Test
    void playsAllTheMovesOrNone() throws Exception {
        assertThat(pipe("f5", "play d6c3a1", "moves")).matches("error: .*illegal move a1.*\nf5\n");
    }

    @Test
    void takesAPastedGameOrBoard() throws Exception {
        assertThat(pipe("d3", "f5d6c3d3c4", "moves")).isEqualTo("f5d6c3d3c4\n");
        assertThat(pipe("d3", "(;GM[2]SZ[8];B[fe];W[df])", "moves")).isEqualTo("f5d6\n");
        assertThat(pipe("d3", Position.START.toString(), "getboard")).isEqualTo(Position.START + "\n");
    }

    @Test
    void answersInItsModeAndUndoesBothMoves() throws Exception {
        assertThat(pipe("mode 0", "f5", "undo", "getboard")).matches("Sumi plays [DF][46]\n" + Position.START + "\n");
        assertThat(pipe("mode 1")).matches("Sumi plays [C-F][3-6]\n");
    }

    @Test
    void playsBothSidesToTheEnd() throws Exception {
        String transcript = pipe("level 1", "mode 2", "moves").lines().toList().getLast();
        assertThat(GameReader.parse(transcript).position().isOver()).isTrue();
    }

    @Test
    void movesAtOnceWhenStopped() throws Exception {
        assertThat(pipe("f5d6", "level 60", "go", "stop")).startsWith("Sumi plays C");
    }

    @Test
    void savesAndLoads(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("my game.pgn");
        assertThat(pipe("f5d6", "save " + file, "init", "load " + file, "moves"))
                .isEqualTo("f5d6\n");
        assertThat(file).content().contains("1. ");
    }

    @Test
    void changesAMoveAndKeepsThoseAfterIt() throws Exception {
        assertThat(pipe(Games.DRAW, "remove 22", "insert 22 g5", "moves"))
                .matches("Move \\d+: illegal move .* after it.\n" + Games.DRAW + "\n");
        assertThat(pipe("f5d6c3d3c4", "change 3 c5", "change 3 c3", "change 4 a1", "change 9 a1", "moves")
                        .lines()
                        .skip(1))
                .containsExactly(
                        "error: move 4: illegal move a1: it flips no disc for White",
                        "error: the move's number must be from 1 to 5, not 9",
                        "f5d6c3d3c4");
        assertThat(pipe("repair --take 1 " + Games.drawWith(30, 1, ""), "moves"))
                .isEqualTo(Games.DRAW + "\n");
    }

    @Test
    void editsTheTagsOfAGameInItsFile(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("g.sgf"), "(;GM[2]PB[An]DT[2020-01-01,02];B[fe])\n(;GM[2];B[dc])");
        String[] edits = {"load " + file, "tag black Ann Lee", "tag EVENT Open", "tag date 6 May 2024", "save " + file};
        assertThat(pipe(edits)).isEmpty();
        assertThat(file).content().contains("DT[2024-05-06]", "B[dc]").doesNotContain("2020");
        assertThat(pipe("load " + file, "tag event --clear", "tag result 20:40", "tags --json"))
                .isEqualTo("{\"black\":\"Ann Lee\",\"white\":\"\",\"event\":\"\",\"date\":\"2024-05-06\","
                        + "\"result\":\"20-44\"}\n");
        assertThat(pipe("tag date 5/6/2024", "tag result 40-40")).contains("could be two", "is not a result");
    }

    @Test
    void namesEachMistake() throws Exception {
        assertThat(pipe("hnit", "hint --levle 2", "hint 0", "level 61", "mode 7", "redo")
                        .lines())
                .containsExactly(
                        "error: unknown command 'hnit'; did you mean 'hint'?",
                        "error: unknown option '--levle'; did you mean '--level'?",
                        "error: the number of hints must be at least 1, not 0",
                        "error: the level must be from 0 to 60, not 61",
                        "error: '7' is not a mode: expected white, black, both or none (0 to 3)",
                        "error: there is nothing to redo");
    }

    @Test
    void explainsEveryCommand() throws Exception {
        String overview = pipe("help");
        for (String name : CommandTable.ALL.names()) {
            assertThat(overview).containsPattern("(?m)^" + name + " ");
            assertThat(pipe("help " + name)).startsWith("Usage: " + name);
        }
    }
}
