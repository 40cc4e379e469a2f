package sumi.puzzle.just10;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FallingGameTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no rectangle has an empty cell | 4.6...               | 0 | 0 | 4.6...
            floating cells fall first      | 4...../.6....        | 1 | 2 | ....../......
            a shared cell scores twice     | 464...               | 1 | 4 | ......
            what is above falls            | .2..../.9..../.1..../ | 1 | 2 | ....../....../.2....
            step 2 scores 1.5, rounded up  | .2..../.9..../315...  | 2 | 7 | ....../....../......
            zero is a number               | 505...               | 1 | 3 | ......
            wide numbers keep their commas | 12,-2,30             | 1 | 2 | .,.,30
            """)
    void playsByTheRules(String rule, String start, int chains, long score, String end) {
        FallingGame game = FallingGame.play(FallingGame.FORMAT.parse(start));
        assertThat(game.steps()).as(rule).hasSize(chains);
        assertThat(game.score()).isEqualTo(score);
        assertThat(game.field().toText(FallingGame::symbol)).isEqualTo(end);
    }
}
