package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.pipe;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import sumi.board.Position;
import sumi.engine.Version;

@Timeout(60)
class CassioTest {
    private static final String START = Position.START.toString().replace(" ", "");

    /** White takes a1 and b1, and has all the discs but h8, so wins by 62. */
    private static final String ENDING = "-XO" + "O".repeat(60) + "XO";

    @Test
    void saysItIsReady() throws Exception {
        assertThat(pipe("ENGINE-PROTOCOL init", "", "ENGINE-PROTOCOL stop", "ENGINE-PROTOCOL get-version"))
                .isEqualTo("ready.\nready.\nready.\nversion: Sumi " + Version.NUMBER + "\nready.\n");
    }

    @Test
    void searchesTheMidgame() throws Exception {
        assertThat(pipe("ENGINE-PROTOCOL midgame-search " + START + " -64 64 2 100"))
                .matches(
                        START + ", move [C-F][3-6], depth 2, @\\d+%, B([-+][\\d.]+) <= v <= B\\1, \\w+, node \\d+, time"
                                + " [\\d.]+\nready.\n");
    }

    @Test
    void solvesExactlyOrForTheWinner() throws Exception {
        assertThat(pipe("ENGINE-PROTOCOL endgame-search " + ENDING + " -64 64 100"))
                .startsWith(ENDING + ", move a1, depth 1, @100%, W+62.00 <= v <= W+62.00, a1, node");
        assertThat(pipe("ENGINE-PROTOCOL endgame-search " + ENDING + " -1 1 100"))
                .contains("W+2.00 <= v <= W+64.00");
    }

    @Test
    void provesOnlyWhatTheWindowAsks() throws Exception {
        String search = "ENGINE-PROTOCOL endgame-search " + ENDING;
        assertThat(pipe(search + " -64 -62 100")).contains("W-62.00 <= v <= W+64.00");
        assertThat(pipe(search + " 61 63 100")).contains("W+62.00 <= v <= W+62.00");
        assertThat(pipe(search + " 62 64 100")).contains("W-64.00 <= v <= W+62.00");
    }

    @Test
    void stopsASearch() throws Exception {
        String replies = pipe("ENGINE-PROTOCOL midgame-search " + START + " -64 64 60 100", "", "ENGINE-PROTOCOL stop");
        assertThat(replies).contains(START + ", move ").endsWith("ready.\n");
    }

    @Test
    void refusesABadSearch() throws Exception {
        assertThat(pipe("ENGINE-PROTOCOL endgame-search XO 1"))
                .contains("ERROR: expected POSITION ALPHA BETA PRECISION\nready.\n");
    }
}
