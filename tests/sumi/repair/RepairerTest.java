package sumi.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.game.Games.DRAW;
import static sumi.game.Games.drawWith;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Symmetry;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.format.GameReader;
import sumi.protocol.Sessions;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

class RepairerTest {
    private static final Repairer REPAIRER = new Repairer(Sessions.loader().await(), Limits.ofLevel(2));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | 0 | ''     | as written
            22 | 1 | g4     | move 22 was g5, not g4
            1  | 1 | h8     | move 1 was f5, not h8
            22 | 1 | ''     | move 22, g5, was left out
            22 | 2 | ''     | move 22, g5, was left out; move 23, e3, was left out
            22 | 2 | e3g5   | moves 22 and 23, g5 and e3, were swapped
            22 | 3 | b4e3g5 | moves 22 and 24, g5 and b4, were swapped
            22 | 1 | g5g5   | the g5 after move 22 is one too many
            22 | 2 | g??3   | move 22 was g5; move 23 was e3
            60 | 1 | ''     | move 60, h6, was left out
            """)
    void findsEachKindOfSlip(int number, int count, String text, String correction) {
        RepairedGame first = repair(drawWith(number, count, text) + " 32-32").getFirst();
        assertThat(first.game().transcript()).isEqualTo(DRAW);
        assertThat(first.describe()).isEqualTo(correction);
    }

    @Test
    void findsSeveralSlipsAndAMirroredBoard() {
        WrittenGame sheet =
                GameReader.written(DRAW.replace("f3", "").replace("g6", "h6").replace("b2", " ?? "));
        RepairedGame first = REPAIRER.repair(sheet.withMovesTurned(Symmetry.MIRROR_FILES), 3, new StopSignal())
                .getFirst();
        assertThat(first.game().transcript()).isEqualTo(DRAW);
        assertThat(first.corrections()).extracting(Correction::number).containsExactly(1, 8, 26, 44);
    }

    @Test
    void theCountShowsASlipThatLeavesEveryMoveLegal() {
        String swapped = drawWith(55, 2, "a8b8");
        assertThat(GameReader.parse(swapped).result().orElseThrow()).isNotEqualTo(Result.counted(0));
        assertThat(repair(swapped).getFirst().corrections()).isEmpty();
        assertThat(repair(swapped + " 32-32").getFirst().game().transcript()).isEqualTo(DRAW);
    }

    @Test
    void theQualityOfTheMovesDecidesWhereTheRulesCannot() {
        String opening = DRAW.substring(0, 40);
        Line best = REPAIRER.engine()
                .search(GameReader.parse(opening).position(), REPAIRER.limits(), Long.SIZE, new StopSignal(), _ -> {})
                .lines()
                .getFirst();
        List<RepairedGame> games = repair(opening + " xx");
        assertThat(games.getFirst().game().transcript()).isEqualTo(opening + best.move());
        assertThat(games.getFirst().probability()).isGreaterThan(games.getLast().probability());
    }

    @Test
    void refusesWhatIsNoGameAndCanBeStopped() {
        assertThatThrownBy(() -> repair("f5" + "a1".repeat(40))).hasMessageContaining("no legal game");
        assertThatThrownBy(() -> repair("f5".repeat(500))).hasMessageContaining("too many");
        StopSignal stop = new StopSignal();
        stop.stop();
        assertThatThrownBy(() -> REPAIRER.repair(GameReader.written(DRAW), 3, stop))
                .isInstanceOf(CancellationException.class);
    }

    private static List<RepairedGame> repair(String text) {
        return REPAIRER.repair(GameReader.written(text), 3, new StopSignal());
    }
}
