package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.WIPEOUT;
import static sumi.protocol.Sessions.pipe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.command.CommandTable;
import sumi.game.format.GameReader;

class GtpTest {
    @Test
    void framesRepliesWithTheirIds() throws Exception {
        assertThat(pipe("# hello\r", "\r", "1 protocol_version # why\r", "7 nonsense", "boardsize 9", "quit", "name"))
                .isEqualTo("=1 2\n\n?7 unknown command\n\n? unacceptable size\n\n= \n\n");
    }

    @Test
    void acceptsWhatQuarrySends() throws Exception {
        assertThat(after("", "list_games", "set_game Othello", "time_settings 300 30 5", "time_left b 9 0", "komi 0.5"))
                .containsExactly("= Othello", "= ", "= ", "= ", "= ");
    }

    @Test
    void knowsEachCommandThatItLists() throws Exception {
        List<String> names =
                after("", "list_commands").getFirst().substring(2).lines().toList();
        assertThat(names).contains("genmove", "loadsgf", "gogui-rules_board", "setboard", "hint", "perft");
        assertThat(after("", names.stream().map(name -> "known_command " + name).toArray(String[]::new)))
                .containsOnly("= true");
        assertThat(after("", "known_command mode")).containsExactly("= false");
    }

    @Test
    void takesAPassInEveryForm() throws Exception {
        String expected = "= " + GameReader.parse(BLACK_MUST_PASS + "e3").position();
        assertThat(after(BLACK_MUST_PASS, "play W E3", "getboard")).containsExactly("= ", expected);
        assertThat(after(BLACK_MUST_PASS, "play b PASS", "play w e3", "getboard"))
                .containsExactly("= ", "= ", expected);
        assertThat(after(BLACK_MUST_PASS, "genmove b", "play w e3", "getboard"))
                .containsExactly("= pass", "= ", expected);
    }

    @Test
    void refusesAPassOrAMoveOutOfTurn() throws Exception {
        assertThat(after("", "play b pass", "play w pass", "play w e3", "play b a1"))
                .allMatch(reply -> reply.startsWith("? illegal move"));
        assertThat(after(BLACK_MUST_PASS, "play b e3").getFirst()).endsWith("Black must pass");
    }

    @Test
    void undoesAMoveTogetherWithThePassThatWasLeftOut() throws Exception {
        assertThat(after(BLACK_MUST_PASS, "play w e3", "undo", "undo", "getboard")
                        .getLast())
                .isEqualTo("= " + GameReader.parse("d3c3b3b2f5a3a1").position());
        assertThat(after("", "undo")).containsExactly("? cannot undo");
        assertThat(after("f5", "setboard " + Position.START, "undo")).containsExactly("= ", "? cannot undo");
    }

    @Test
    void passesAndScoresAfterTheEnd() throws Exception {
        assertThat(after(WIPEOUT, "genmove w", "genmove b", "final_score", "gogui-rules_final_result"))
                .containsExactly("= pass", "= pass", "= B+64", "= Game over: Black wins 13-0.");
    }

    @Test
    void playsOnlyWithGenmove() throws Exception {
        List<String> replies =
                after("", "reg_genmove b", "gogui-rules_side_to_move", "genmove b", "gogui-rules_side_to_move");
        assertThat(String.join("|", replies)).matches("= (d3|c4|f5|e6)\\|= black\\|= (d3|c4|f5|e6)\\|= white");
    }

    @Test
    void givesGoGuiRowEightFirst() throws Exception {
        assertThat(after("f5", "gogui-rules_board").getFirst().lines().skip(3).limit(2))
                .containsExactly("...XXX..", "...OX...");
    }

    @Test
    void loadsAGameUpToAMove(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a game.sgf"), "(;GM[2]SZ[8];B[fe];W[df];B[cc])");
        assertThat(after("", "loadsgf \"" + file + "\" 3", "undo", "getboard").getLast())
                .isEqualTo("= " + GameReader.parse("f5").position());
    }

    @Test
    void answersExtraCommandsInJson() throws Exception {
        assertThat(after("", "perft 4").getFirst()).startsWith("= {\"leaves\":244,");
        assertThat(after(WIPEOUT, "solve").getFirst()).contains("\"move\":null,\"score\":-64,");
        assertThat(after(BLACK_MUST_PASS, "hint 3").getFirst()).startsWith("= {\"moves\":[{\"move\":\"pass\",");
    }

    @Test
    void offersEachExtraCommandWithItsHelpAsDoNBoardAndTheConsole() throws Exception {
        String listed = after("", "list_commands").getFirst();
        for (String name : CommandTable.EXTRAS.names()) {
            assertThat(listed.lines()).contains(name);
            assertThat(after("", name + " --help").getFirst()).contains("Usage: " + name);
            assertThat(pipe("help " + name)).startsWith("Usage: " + name);
            if (!List.of("hint", "analyze").contains(name)) {
                assertThat(pipe("nboard 2", name + " --help")).contains("Usage: " + name);
            }
        }
    }

    @Test
    void takesALevel() throws Exception {
        assertThat(after("", "level 3", "hint 1").getLast()).contains("\"depth\":3,");
    }

    @Test
    void refusesAnOverlongLineAndGoesOn() throws Exception {
        assertThat(after("", "5 setboard " + "-".repeat(1 << 20), "name"))
                .containsExactly("?5 the line is longer than 1 MiB", "= Sumi");
    }

    /** The replies to the commands, after the moves of a transcript that needs no pass. */
    private static List<String> after(String transcript, String... commands) throws InterruptedException {
        List<String> lines = new ArrayList<>(List.of("clear_board"));
        for (int i = 0; i < transcript.length(); i += 2) {
            lines.add("play " + (i % 4 == 0 ? "b " : "w ") + transcript.substring(i, i + 2));
        }
        int setUp = lines.size();
        lines.addAll(List.of(commands));
        List<String> replies = List.of(pipe(lines.toArray(String[]::new)).split("\n\n"));
        assertThat(replies.subList(0, setUp)).containsOnly("= ");
        return replies.subList(setUp, replies.size());
    }

    @Test
    void givesGoGuiItsLegalMovesInTheCaseThatItLooksFor() throws Exception {
        assertThat(Sessions.pipe("gogui-rules_legal_moves")).isEqualTo("= D3 C4 F5 E6\n\n");
        String board = GameReader.parse(Sessions.BLACK_MUST_PASS).position().toString();
        assertThat(Sessions.pipe("1 setboard " + board, "gogui-rules_legal_moves"))
                .endsWith("= pass\n\n");
    }
}
