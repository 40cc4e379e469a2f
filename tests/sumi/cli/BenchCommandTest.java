package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sumi.board.Kernels;

final class BenchCommandTest {
    /** A process keeps the kernel that it first searched with, so the scalar run gets one of its own. */
    @Test
    void countsTheSameNodesOnBothKernels() throws IOException, InterruptedException {
        assumeTrue(Kernels.usesVectors(), Kernels::reason);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "bench",
                        "--json",
                        "--kernel",
                        "scalar")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Map<String, Object> vector =
                JSON.std.mapFrom(Run.sumi("bench", "--json").out());
        Map<String, Object> scalar = JSON.std.mapFrom(process.getInputStream());

        assertThat(process.waitFor()).isZero();
        assertThat(vector).containsEntry("kernel", "vector");
        assertThat(scalar).containsEntry("kernel", "scalar").containsEntry("nodes", vector.get("nodes"));
    }
}
