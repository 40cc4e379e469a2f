package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sumi.board.Kernels;

final class BenchCommandTest {
    /** Only a change to the search or the weights may change it, and then docs/benchmarks.md too. */
    private static final int NODES = 9_043_849;

    /** The kernel and the width of vectors are settings of a whole process, so each run has one of its own. */
    @Test
    void countsTheSameNodesOnEveryKernelAndAcrossAChangeOfKernel() throws IOException, InterruptedException {
        assertThat(resultOf(bench("scalar"))).containsEntry("kernel", "scalar").containsEntry("nodes", NODES);

        assumeTrue(Kernels.usesVectors(), Kernels::reason);
        String vectors = "--add-modules=jdk.incubator.vector";
        Process changing = bench("auto", vectors);
        Process narrow = bench("vector", vectors, "-XX:MaxVectorSize=16");
        for (Process process : List.of(changing, narrow)) {
            assertThat(resultOf(process)).containsEntry("kernel", "vector").containsEntry("nodes", NODES);
        }
    }

    private static Process bench(String kernel, String... jvmOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("bench", "--json", "--kernel", kernel));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static Map<String, Object> resultOf(Process process) throws IOException, InterruptedException {
        Map<String, Object> result = JSON.std.mapFrom(process.getInputStream());
        assertThat(process.waitFor()).isZero();
        return result;
    }
}
