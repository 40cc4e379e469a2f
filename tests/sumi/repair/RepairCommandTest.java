package sumi.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.game.Games.DRAW;
import static sumi.game.Games.drawWith;

import org.junit.jupiter.api.Test;
import sumi.cli.Run;

class RepairCommandTest {
    @Test
    void givesEachGamesCandidatesAndGoesOnAfterABadOne() {
        String sheets = drawWith(22, 1, "g4") + "\n(;GM[1];B[aa])\n" + drawWith(30, 1, "");
        Run run = Run.withInput(sheets, "repair", "-", "--result", "32-32", "--json", "-t", "1", "-l", "2");
        String start = "\"candidates\":[{\"transcript\":\"" + DRAW + "\",\"changes\":[{\"number\":";
        assertThat(run.out().lines())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains(start + "22,\"kind\":\"miswritten\",\"written\":\"g4\",\"played\":\"g5\"}]"),
                        third -> assertThat(third).contains("\"game\":3", start + "30,\"kind\":\"left-out\""));
        assertThat(run.err()).contains("game 2", "not a game of Othello");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void printsTheRepairedGameWithItsPlayersAndSaysWhatChanged() {
        String sheet = "Black: Ann\nResult: 32-32\n" + drawWith(22, 1, "");
        assertThat(Run.withInput(sheet, "convert", "-", "--to", "sgf").err()).contains("illegal move", "'repair'");
        Run run = Run.withInput(sheet, "repair", "-", "--to", "sgf", "-t", "1", "-l", "2");
        assertThat(run.out()).contains("PB[Ann]", "RE[0]");
        assertThat(Run.withInput(run.out(), "convert", "-", "--to", "transcript")
                        .out())
                .isEqualTo(DRAW + "\n");
        assertThat(run.err()).contains("move 22, g5, was left out");
        assertThat(run.status()).isZero();
    }

    @Test
    void takesMovesInPlaceOfAFileAndNamesBadOptions() {
        assertThat(Run.sumi("repair", drawWith(22, 1, "a1"), "-t", "1", "-l", "2")
                        .out())
                .contains("breaks down at move 22", "32-32: move 22 was g5, not a1", DRAW);
        assertThat(Run.sumi("repair", "f5d6.txt").err()).contains("cannot read");
        assertThat(Run.sumi("repair", "f5d6", "--result", "40-40").err()).contains("is not a result");
        assertThat(Run.sumi("repair").err()).contains("missing required parameter");
    }
}
