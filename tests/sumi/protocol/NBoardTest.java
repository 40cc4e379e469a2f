package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.WIPEOUT;
import static sumi.protocol.Sessions.pipe;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;

@Timeout(60)
class NBoardTest {
    @Test
    void greetsAndIgnoresWhatItDoesNotKnow() throws Exception {
        assertThat(pipe("nboard 2", "set contempt 0", "dance", "ping 4", "learn"))
                .isEqualTo("set myname Sumi\npong 4\nlearned\n");
    }

    @Test
    void answersGoWithoutPlayingTheMove() throws Exception {
        assertThat(pipe(setGame("f5"), "move D6/-1,5/2e-1", "go", "getboard"))
                .matches("nodestats \\d+ [\\d.]+\n=== C[3-7]/-?\\d+\\.\\d\\d/[\\d.]+\n"
                        + GameReader.parse("f5d6").position() + "\n");
    }

    @Test
    void passes() throws Exception {
        assertThat(pipe(setGame(BLACK_MUST_PASS), "go")).contains("=== PA/");
        assertThat(pipe(setGame(WIPEOUT), "go")).contains("=== PA/-64.00/");
    }

    @Test
    void movesByTheGamesClockAtAnyDepth() throws Exception {
        assertThat(pipe("set depth 60", "set game (;GM[Othello]TI[1:00]TY[8]B[F5//59.9]W[D6];)", "go"))
                .contains("=== C");
    }

    @Test
    void hintsAnEndingExactly() throws Exception {
        Position ending = Positions.playedOut(3, 2);
        assertThat(pipe("set game " + GameFormat.GGF.write(Game.startingAt(ending)), "hint 1"))
                .containsPattern("search ([A-H][1-8]|PA)+ -?\\d+\\.00 0 100%\n");
    }

    @Test
    void stopsAHintBeforeItsPong() throws Exception {
        assertThat(pipe("set depth 60", "hint 4", "ping 9")).endsWith("pong 9\n");
    }

    @Test
    void letsAnExtraCommandFinishBeforeThePingSentWithIt() throws Exception {
        assertThat(pipe("ping 1", "perft 6", "ping 2"))
                .contains("{\"leaves\":8200,")
                .endsWith("pong 2\n");
    }

    @Test
    void analyzesEachPlyFromBlacksSide() throws Exception {
        assertThat(pipe(setGame(WIPEOUT), "analyze").lines().filter(line -> line.startsWith("analysis")))
                .hasSize(10)
                .contains("analysis 9 64.00", "analysis 8 64.00");
    }

    @Test
    void reportsAnIllegalMoveInTheStatusLine() throws Exception {
        assertThat(pipe("set depth 1", "move A1", "getboard").lines())
                .containsExactly(
                        "status error: illegal move a1: it flips no disc for Black", Position.START.toString());
    }

    private static String setGame(String transcript) {
        return "set game " + GameFormat.GGF.write(GameReader.parse(transcript));
    }

    @Test
    void takesABareMoveOnlyInVersionOne() throws Exception {
        assertThat(pipe("nboard 1", "F5", "D6/1.5/2", "getboard"))
                .isEqualTo(pipe("nboard 2", "move F5", "C3", "move D6", "getboard"))
                .contains("OXX");
    }

    @Test
    void saysLearnedOnlyWhenTheGameWasKept() throws Exception {
        assertThat(pipe("nboard 2", "move F5", "learn"))
                .contains("status error")
                .doesNotContain("learned");
    }
}
