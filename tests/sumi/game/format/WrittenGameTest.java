package sumi.game.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.game.Games;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.io.Input;

/** What a reader keeps of a game that it refuses. */
class WrittenGameTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "F5D6A1D3C4F4F6F3",
                "f5 d6 a1 d3\nc4 f4 f6 f3",
                "f5\nd6\na1\nd3\nc4\nf4\nf6\nf3",
                "1. f5 d6\n2. a1 d3\n3. c4 f4\n4.\n5. f6 f3",
                "[Black \"Ann\"]\n1. f5 d6 2. a1?? d3 {odd} 3. c4 f4 4. f6 f3 *",
                "(;GM[2];B[f5];W[d6];B[aa];W[d3];B[c4];W[f4];B[f6];W[f3])",
                "(;GM[Othello]B[f5]W[d6]B[a1]W[d3]B[c4]W[f4]B[f6]W[f3];)",
                "B f5\nW d6\nB a1\nW d3\nB c4\nW f4\nB f6\nW f3"
            })
    void keepsTheMovesAfterAnIllegalOne(String text) {
        assertThat(moves(text)).isEqualTo("f5 d6 a1 d3 c4 f4 f6 f3");
    }

    @Test
    void keepsWhatCanBeReadOfAnIllegibleMove() {
        assertThat(moves("?5 d6 c? ?? xx f9 i6 f3")).isEqualTo("?5 d6 c? ?? ?? f? ?6 f3");
        assertThat(moves("f5d6??d3c?f4??f3")).isEqualTo("f5 d6 ?? d3 c? f4 ?? f3");
        assertThat(moves("""
                1 . . . . . . . .
                2 . . . . . . . .
                3 . . 3 3 . . . .
                4 . . 5 O X . . .
                5 . . . X O 1 . .
                6 . . . 2 . . . .
                7 . . . . . . . .
                8 . . . . . . . .
                """)).isEqualTo("f5 d6 ?3 ?? c4");
    }

    @Test
    void keepsThePlayersAndTheCount() {
        WrittenGame labelled = GameReader.written("f5d6a1\nWhite: Bob\nResult: 30-34");
        assertThat(labelled.info().white()).isEqualTo("Bob");
        assertThat(labelled.info().result()).isEqualTo(Result.counted(-4));
        assertThat(GameReader.written("f5 d6 z9 d3 33-31").info().result()).isEqualTo(Result.counted(2));
    }

    @Test
    void aGameAfterABrokenOneStaysApart() {
        assertThat(Games.outcomes(Input.of("f5d6a1d3\nd3c5f6f5\nc4e3f6a1")))
                .hasSize(3)
                .contains("d3c5f6f5");
    }

    private static String moves(String text) {
        return GameReader.written(text).moves().stream()
                .map(WrittenMove::toString)
                .collect(joining(" "));
    }
}
