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
import sumi.eval.Network;
import sumi.eval.SearchError;
import sumi.eval.Weights;

class TempoFitTest {
    private static final Path BUNDLED = Path.of("src/main/resources/sumi/eval/sumi.weights");

    @TempDir
    Path folder;

    private Path weights;

    @BeforeEach
    void playSomeGames() {
        assumeTrue(Kernels.usesVectors());
        Trainer trainer = Trainers.reportingTo(_ -> {}, folder, 1);
        trainer.startFrom(BUNDLED);
        trainer.run(1, new RoundPlan(30, 1, 8, 1, 0, 1, 1));
        weights = new Workspace(folder).weights();
    }

    @Test
    void aBiasAgainstTheMoverIsFoundAndRemoved() {
        fit();
        Model model = Quantiser.restore(Weights.networkBytes(weights));
        for (int stage = 0; stage < Network.STAGES; stage++) {
            model.addToScores(stage, -2);
        }
        Weights.write(weights, Quantiser.quantise(model), SearchError.UNMEASURED);

        // A pass or the end of the game changes how the bias acts on a line, so the fit is not exact.
        assertThat(fit()).allSatisfy(stage -> assertThat(stage.tempo()).isCloseTo(2, within(0.3)));
        assertThat(fit()).allSatisfy(stage -> assertThat(stage.tempo()).isCloseTo(0, within(0.3)));
    }

    @Test
    void probCutsMarginsAreKept() {
        fit();
        assertThat(Weights.read(weights).searchError())
                .isEqualTo(Weights.bundled().searchError());
    }

    private List<TempoReport> fit() {
        return TempoFit.run(folder, 3, 1, 1);
    }
}
