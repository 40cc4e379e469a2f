package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;

final class BoardFeaturesTest {
    @Test
    void countsMovesRepliesAndStableDiscs() {
        BoardFeatures features =
                new BoardFeatures(Game.ofTranscript(Position.START, "f5").position());
        assertThat(Move.spaced(Move.allIn(features.moves(Color.WHITE)))).isEqualTo("f4 d6 f6");
        assertThat(Move.spaced(Move.allIn(features.moves(Color.BLACK)))).isEqualTo("c3 d3 c4");
        assertThat(features.repliesTo(Move.parse("f6"))).isEqualTo(4);

        BoardFeatures edge = new BoardFeatures(Position.parse("XXO" + "-".repeat(61) + " O"));
        assertThat(Move.spaced(Move.allIn(edge.stableDiscs(Color.BLACK)))).isEqualTo("a1 b1");
        assertThat(edge.stableDiscs(Color.WHITE)).isZero();
    }

    @Test
    void regionsJoinAtCornersButNotRoundTheBoardsSide() {
        Position position = Position.parse("-XXXXXX-" + "X-XXXXX-" + "XXXXXXX-" + "-XXXXXXO" + "O".repeat(32) + " X");
        assertThat(new BoardFeatures(position).regions())
                .map(region -> Move.spaced(Move.allIn(region.squares())) + (region.isOdd() ? " odd" : " even"))
                .containsExactly("a1 b2 even", "h1 h2 h3 odd", "a4 odd");
    }
}
