package sumi.game;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.game.Games.DRAW;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.board.Symmetry;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;

class LineEditTest {
    private static final Move G5 = Move.parse("g5");

    @Test
    void waitingMovesSurviveAFileAndATurnOfTheBoard() {
        LineEdit broken = LineEdit.remove(cursor(DRAW), 22);
        assertThat(broken.isWhole()).isFalse();
        for (GameFormat format : List.of(GameFormat.SGF, GameFormat.PGN, GameFormat.GGF)) {
            GameCursor turned = cursor(format.write(broken.cursor().tree())).turned(Symmetry.HALF_TURN);
            GameCursor mended = LineEdit.insert(turned, 22, Symmetry.HALF_TURN.apply(G5))
                    .cursor()
                    .turned(Symmetry.HALF_TURN);
            assertThat(mended.game().transcript()).isEqualTo(DRAW);
            assertThat(mended.tree().isAnnotated()).isFalse();
        }
    }

    @Test
    void aMoveThatIsTypedWhereOthersWaitMayBeOneThatWasLeftOut() {
        GameCursor waiting = WaitingMoves.put(
                cursor(DRAW.substring(0, 42)), GameReader.written(DRAW).moves().subList(22, 60));
        assertThat(LineEdit.resume(waiting, List.of(WrittenMove.of(G5)))
                        .cursor()
                        .game()
                        .transcript())
                .isEqualTo(DRAW);
    }

    @Test
    void keepsThePlaceTheTimesAndThePlayers() {
        GameCursor before =
                cursor("(;GM[Othello]PB[Ann]B[f5//1]W[d6//2]B[c3//3]W[d3//4];)").goTo(3);
        GameCursor after = LineEdit.replace(before, 3, Move.parse("c4")).cursor();
        assertThat(after.ply()).isEqualTo(3);
        assertThat(after.tree().mainLine().transcript()).isEqualTo("f5d6c4d3");
        assertThat(after.line().times()).extracting(Duration::toSeconds).containsExactly(1L, 2L, 3L, 4L);
        assertThat(after.line().info().black()).isEqualTo("Ann");
        assertThat(after.tree().isAnnotated()).isFalse();
    }

    @Test
    void oldMovesWithACommentStayAsAVariation() {
        GameCursor after = LineEdit.replace(cursor("f5d6c3d3").withComment("mine"), 3, Move.parse("c4"))
                .cursor();
        assertThat(Variation.allOf(after.tree()))
                .extracting(variation -> variation.line().transcript())
                .containsExactly("f5d6c4d3", "f5d6c3d3");
        assertThat(after.goTo(GameReader.parse("f5d6c3d3").moves()).comment()).isEqualTo("mine");
    }

    @Test
    void aResultThatWasTheOldCountFollowsTheNewOne() {
        GameCursor saved = cursor(GameFormat.SGF.write(GameReader.parse(Games.drawWith(55, 2, "a8b8"))));
        assertThat(saved.line().info().result()).isNotNull().isNotEqualTo(Result.counted(0));
        assertThat(LineEdit.rewrite(saved, GameReader.parse(DRAW))
                        .cursor()
                        .line()
                        .result())
                .contains(Result.counted(0));
    }

    private static GameCursor cursor(String text) {
        return GameCursor.atEndOf(ParsedGameReader.read(Input.of(text), 1).tree());
    }
}
