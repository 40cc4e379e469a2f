package sumi.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.format.GameReader;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

class MistakesTest {
    private static final int POSITIONS = 200;

    /** Endings, where each loss is proved and so owes nothing to the weights. */
    @Test
    void losesWhatItIsToldToWithoutGivingAwayCorners() {
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            for (double discs : new double[] {1, 2}) {
                engine.setMistakes(discs);
                Random random = new Random(1);
                double lost = 0;
                for (int count = 0; count < POSITIONS; count++) {
                    lost += lossInEnding(randomEnding(random), engine);
                }
                assertThat(lost / POSITIONS).isBetween(0.75 * discs, 1.25 * discs);
            }
        }
    }

    @Test
    void anXSquareOrAnOfferedCornerIsARiskAndTakingOneIsNot() {
        assertThat(risk("d3c3b3", "b2")).isEqualTo(1);
        assertThat(risk("d3c3b3", "e3")).isZero();
        assertThat(risk("d3c3b3b2f5a3", "a1")).isEqualTo(-1);
    }

    @Test
    void refusesAnAmountOutOfRange() {
        for (double discs : new double[] {-1, 10.5, Double.NaN}) {
            assertThatThrownBy(() -> new EngineOptions(1, 1, null, 0, BookOptions.NONE, discs))
                    .hasMessageContaining("from 0 to 10 discs");
        }
    }

    private static int risk(String game, String move) {
        return Mistakes.cornerRisk(GameReader.parse(game).position(), Move.parse(move));
    }

    private static double lossInEnding(Position position, Engine engine) {
        Move move = engine.chooseMove(position, Limits.ofLevel(1), new StopSignal(), _ -> {})
                .lines()
                .getFirst()
                .move();
        List<Line> all = engine.solve(position, SolveMode.ALL_MOVES, new StopSignal(), _ -> {})
                .lines();
        double best = all.getFirst().score();
        assertThat(all)
                .anyMatch(line -> line.score() == best
                        && Mistakes.cornerRisk(position, move) <= Mistakes.cornerRisk(position, line.move()));
        return best
                - all.stream()
                        .filter(line -> line.move().equals(move))
                        .findFirst()
                        .orElseThrow()
                        .score();
    }

    private static Position randomEnding(Random random) {
        Position position = Position.START;
        while (position.empties() > 11 || position.mobility() == 0) {
            List<Move> moves = position.legalMoves();
            position = moves.isEmpty() ? Position.START : position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }
}
