package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Kernels;

final class TrainCommandTest {
    private static final String SMALL_ROUNDS = "--games 20 --depth 1 --steps 2000 --seed 1 --threads 1";

    @TempDir
    Path folder;

    @Test
    void trainsResumesAndFitsWeightsThatTheEngineTakes() {
        assumeTrue(Kernels.usesVectors(), Kernels::reason);

        assertThat(train("run", "--rounds 1 " + SMALL_ROUNDS).out())
                .containsPattern("^round 1: [\\d,]+ new samples, error [\\d.]+ in fitting, [\\d.]+ on held-out games")
                .containsPattern("8,192 +[\\d.]+ +[\\d.]+ +\\.*\\*");
        assertThat(train("run", "--rounds 2 --width 128 --json " + SMALL_ROUNDS).out())
                .hasLineCount(1)
                .contains("\"round\":2", "\"fitError\":", "\"validationError\":", "\"curve\":[");
        assertThat(train("run", "--rounds 3 --width 64").err()).contains("can only grow", "--width 128");
        assertThat(train("scale", "--positions 1").out())
                .hasLineCount(8)
                .startsWith("at 6 empties, scores are multiplied by ");
        assertThat(train("tempo", "--positions 1").out())
                .hasLineCount(8)
                .startsWith("at 6 empties, the mover's score changes by ");
        assertThat(train("probcut", "--positions 2 --depth 2").out())
                .hasLineCount(5)
                .startsWith("at 16 empties, depth 4 strays ");

        String weights = folder.resolve("sumi.weights").toString();
        assertThat(Run.withInput("genmove b\n", "gtp", "--level", "2", "--no-book", "--weights", weights)
                        .out())
                .matches("(?is)= (d3|c4|f5|e6)\\s+");
    }

    @Test
    void aBadPlanIsRefusedBeforeAnythingIsWritten() {
        Run run = train("run", "--rounds 1 --lambda 2");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("lambda must be from 0 to 1");
        assertThat(folder).isEmptyDirectory();
    }

    private Run train(String command, String options) {
        String[] arguments = ("train " + command + " FOLDER " + options).split(" ");
        arguments[2] = folder.toString();
        return Run.sumi(arguments);
    }
}
