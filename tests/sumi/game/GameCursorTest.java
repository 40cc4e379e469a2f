package sumi.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.game.format.GameReader;

final class GameCursorTest {
    private static final Game RESIGNED = GameReader.parse("(;GM[2]RE[B+R];B[fe];W[df];B[cc])");

    @Test
    void aMoveTakenBackAndPlayedAgainKeepsWhatFollowedIt() {
        GameCursor cursor = GameCursor.atEndOf(RESIGNED).goTo(1).play(Move.parse("d6"));
        assertThat(cursor.game().transcript()).isEqualTo("f5d6");
        assertThat(cursor.line()).isEqualTo(RESIGNED);
    }

    @Test
    void anotherMoveStartsAVariationAndLosesNothing() {
        GameCursor variation = GameCursor.atEndOf(RESIGNED).goTo(1).play(Move.parse("f6"));
        assertThat(variation.line().transcript()).isEqualTo("f5f6");
        assertThat(variation.line().result()).isEmpty();

        GameCursor back = variation.backToMainLine();
        assertThat(back.ply()).isEqualTo(1);
        assertThat(back.line()).isEqualTo(RESIGNED);
        assertThat(back.play(Move.parse("f6"))).isEqualTo(variation);
    }

    @Test
    void playingOnDropsTheRecordedResult() {
        assertThat(GameCursor.atEndOf(RESIGNED).play(Move.parse("d3")).line().result())
                .isEmpty();
    }

    @Test
    void aForcedPassMayBeLeftOut() {
        GameCursor cursor =
                GameCursor.atEndOf(GameReader.parse("d3c3b3b2f5a3a1c1")).play(Move.parse("e3"));
        assertThat(cursor.game().moves()).endsWith(Move.PASS, Move.parse("e3"));
    }

    @Test
    void theResultStaysWithItsLineThroughPromotions() {
        GameCursor promoted =
                GameCursor.atEndOf(RESIGNED).goTo(1).play(Move.parse("f6")).promote();
        assertThat(promoted.isInVariation()).isFalse();
        assertThat(promoted.tree().mainLine().transcript()).isEqualTo("f5f6");
        assertThat(promoted.tree().mainLine().result()).isEmpty();
        assertThat(promoted.goTo(RESIGNED.moves()).promote().tree().mainLine()).isEqualTo(RESIGNED);
    }

    @Test
    void theOtherLineGoesRoundTheMovesOfAFork() {
        GameCursor cursor = GameCursor.atEndOf(RESIGNED);
        assertThat(cursor.nextVariation()).isEmpty();
        cursor = cursor.goTo(1).play(Move.parse("f6")).goTo(1).play(Move.parse("f4"));
        for (String line : List.of("f5d6c3", "f5f6", "f5f4")) {
            cursor = cursor.nextVariation().orElseThrow();
            assertThat(cursor.line().transcript()).isEqualTo(line);
            assertThat(cursor.ply()).isEqualTo(1);
        }
    }

    @Test
    void deletingAPassDeletesTheMoveThatForcedIt() {
        GameCursor cursor = GameCursor.atEndOf(GameReader.parse(Games.TO_A_PASS + "e3"))
                .goTo(9)
                .deleteMove();
        assertThat(cursor.tree().mainLine().transcript()).isEqualTo("d3c3b3b2f5a3a1");
    }

    @Test
    void aMoveThatLeavesAnImposedOpeningIsNotImposed() {
        GameCursor cursor = GameCursor.atEndOf(RESIGNED.withImposedPlies(3));
        assertThat(cursor.play(Move.parse("d3")).line().imposedPlies()).isEqualTo(3);
        assertThat(cursor.goTo(1).play(Move.parse("f6")).line().imposedPlies()).isEqualTo(1);
    }
}
