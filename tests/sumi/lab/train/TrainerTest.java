package sumi.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Kernels;
import sumi.eval.SearchError;
import sumi.eval.Weights;
import sumi.io.BadInputException;
import sumi.io.Shard;

class TrainerTest {
    private static final RoundPlan PLAN = Trainers.plan(60, 5_000, 2);

    @TempDir
    Path folder;

    private final List<RoundReport> reports = new ArrayList<>();

    @BeforeAll
    static void needsVectors() {
        assumeTrue(Kernels.usesVectors());
    }

    @Test
    void anInterruptedAndShardedRunMakesTheSameWeightsAsAWholeOne() {
        trainer("whole", 2).run(3, PLAN);

        trainer("parts", 1).run(1, PLAN);
        // The next round's games with no checkpoint after them are also what a kill leaves behind.
        trainer("parts", 1).playShard(Shard.parse("1/2"), 3, PLAN);
        trainer("parts", 1).playShard(Shard.parse("2/2"), 3, PLAN);
        assertThat(workspace("parts").batches(2)).hasSize(1);
        trainer("parts", 1).run(3, PLAN);

        assertThat(Weights.read(workspace("parts").weights()).checksum())
                .isEqualTo(Weights.read(workspace("whole").weights()).checksum());
    }

    @Test
    void fittingLowersTheErrorOfTheRoundedWeightsOnGamesThatItNeverSaw() {
        trainer("run", 1).run(1, Trainers.plan(1500, 400_000, 1));

        List<ErrorCurve.Point> curve = reports.getFirst().curve().points();
        assertThat(curve.getLast().validationError().orElseThrow())
                .isLessThan(0.9 * curve.getFirst().validationError().orElseThrow());
    }

    @Test
    void aNewFolderStartsFromGivenWeightsAndOneThatHasBegunGoesOn() {
        trainer("first", 1).run(2, PLAN);
        Path given = workspace("first").weights();

        trainer("second", 1).startFrom(given);
        trainer("second", 1).run(0, PLAN);
        assertThat(workspace("second").weights()).hasSameBinaryContentAs(given);

        trainer("second", 1).run(2, PLAN);
        String trained = Weights.read(workspace("second").weights()).checksum();
        trainer("second", 1).startFrom(given);
        assertThat(Checkpoint.read(workspace("second").checkpoint()).rounds()).isEqualTo(2);
        assertThat(trained).isNotEqualTo(Weights.read(given).checksum());
    }

    @Test
    void aFolderWithGamesOfVersion1Resumes() throws IOException {
        trainer("run", 1).run(1, Trainers.plan(0, 0, 1));
        Files.copy(GameBatchProperties.VERSION_1, workspace("run").batch(1, 1));

        trainer("run", 1).run(2, PLAN);

        assertThat(reports.getLast().curve().points().getLast().fitError()).isPresent();
    }

    @Test
    void badWeightsToStartFromLeaveNoFolder() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.weights"), "something else");
        assertThatThrownBy(() -> trainer("run", 1).startFrom(bad)).hasMessageContainingAll("bad.weights", "not a Sumi");
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void probCutsMarginsAreFittedIntoTheWeights() {
        trainer("run", 1).run(2, PLAN);
        SearchError fitted = ProbCutFit.run(folder.resolve("run"), 4, 3, 1, 1);
        assertThat(fitted).isNotEqualTo(SearchError.UNMEASURED);
        assertThat(Weights.read(workspace("run").weights()).searchError()).isEqualTo(fitted);
    }

    @Test
    void aTruncatedDataFileOrCheckpointIsRefusedByName() throws IOException {
        trainer("run", 1).run(1, PLAN);
        for (Path file : List.of(workspace("run").batch(1, 1), workspace("run").checkpoint())) {
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
            assertThatThrownBy(() -> trainer("run", 1).run(2, PLAN))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll(file.toString(), "truncated");
        }
    }

    @Test
    void weightsWithNoCheckpointAreNeverOverwritten() throws IOException {
        workspace("run").create();
        Files.writeString(workspace("run").weights(), "precious");
        assertThatThrownBy(() -> trainer("run", 1).run(1, PLAN)).hasMessageContaining("would be overwritten");
        assertThat(workspace("run").weights()).hasContent("precious");
    }

    private Workspace workspace(String name) {
        return new Workspace(folder.resolve(name));
    }

    private Trainer trainer(String name, int threads) {
        return Trainers.reportingTo(reports::add, folder.resolve(name), threads);
    }
}
