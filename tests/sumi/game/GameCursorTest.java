package sumi.game;

import static org.assertj.core.api.Assertions.assertThat;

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

        GameCursor back = variation.switchTo(RESIGNED);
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
}
