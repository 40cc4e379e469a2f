package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Kernels;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.eval.Evaluator;
import sumi.eval.Network;
import sumi.eval.SearchError;
import sumi.eval.Weights;
import sumi.eval.WeightsFile;

class FinishingTest {
    private static final Path BUNDLED = Path.of("src/main/resources/sumi/eval/sumi.weights");

    @TempDir
    Path folder;

    private Path weights;

    @BeforeEach
    void playSomeGames() {
        assumeTrue(Kernels.usesVectors());
        Trainer trainer = Trainers.reportingTo(_ -> {}, folder, 1);
        trainer.startFrom(BUNDLED);
        trainer.run(1, Trainers.plan(30, 0, 1));
        weights = new Workspace(folder).weights();
    }

    @Test
    void aBiasAgainstTheMoverIsFoundAndRemoved() {
        fit();
        Model model = Quantiser.restore(WeightsFile.read(weights));
        for (int stage = 0; stage < Network.STAGES; stage++) {
            model.addToScores(stage, -2);
        }
        Quantiser.quantise(model, SearchError.UNMEASURED).write(weights);

        assertTempo(fit(), 2);
        assertTempo(fit(), 0);
    }

    /** A pass changes how the bias acts on a line, so the fit is rough late in the game, where passes are common. */
    private static void assertTempo(List<StageReport> stages, double discs) {
        assertThat(stages)
                .allSatisfy(stage ->
                        assertThat(stage.value()).isCloseTo(discs, within(stage.empties() < 30 ? 0.6 : 0.1)));
    }

    @Test
    void timidScoresAreFoundAndMadeUp() {
        Quantiser.correctStages(weights, (model, stage) -> model.multiplyScores(stage, 0.5));
        int timid = scoreAt18Empties();

        List<StageReport> stages = ScaleFit.run(folder, 8, 1, 1);

        // A selective search believes such a network in part, so one run does not make up all of it.
        assertThat(stages).allSatisfy(stage -> assertThat(stage.value()).isBetween(1.2, 2.5));
        assertThat((double) scoreAt18Empties()).isCloseTo(timid * stages.get(2).value(), within(8.0));
    }

    private int scoreAt18Empties() {
        Position position = Positions.playedOut(1, 18);
        Evaluator evaluator = new Evaluator(Weights.read(weights).network());
        evaluator.set(position.player(), position.opponent());
        return evaluator.evaluate(position.player(), position.opponent());
    }

    @Test
    void probCutsMarginsAreKept() {
        fit();
        assertThat(Weights.read(weights).searchError())
                .isEqualTo(Weights.bundled().searchError());
    }

    private List<StageReport> fit() {
        return TempoFit.run(folder, 3, 1, 1);
    }
}
