package sumi.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.io.BadInputException;

class PositionTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 4", "5, 1396", "9, 3005288"})
    void perftGivesTheKnownCounts(int depth, long leaves) {
        assertThat(Perft.count(Position.START, depth, () -> false)).isEqualTo(leaves);
    }

    @Test
    void aBoardIsReadInAnySpelling() {
        String spelled = "......../________/--------/...w*.../...Bo.../......../......../........black";
        assertThat(Position.parse(spelled)).isEqualTo(Position.START);
        assertThat(Position.parse(Position.START.toString())).isEqualTo(Position.START);
    }

    @Test
    void aBadBoardIsRefusedWithTheCause() {
        assertThatThrownBy(() -> Position.parse("-Z" + "-".repeat(62) + " X"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'Z' at b1");
        assertThatThrownBy(() -> Position.parse("-".repeat(60))).hasMessageContaining("found 60 characters");
    }

    @Test
    void anIllegalMoveIsRefusedWithTheCause() {
        assertThatThrownBy(() -> Position.START.play(Move.parse("d4"))).hasMessageContaining("taken");
        assertThatThrownBy(() -> Position.START.play(Move.parse("a1"))).hasMessageContaining("flips no disc");
        assertThatThrownBy(() -> Position.START.play(Move.PASS)).hasMessageContaining("Black has a move");
    }
}
