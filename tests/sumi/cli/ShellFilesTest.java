package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShellFilesTest {
    @Test
    void theManPageAndTheCompletionReachNestedCommands(@TempDir Path share) throws IOException {
        ShellFiles.main(new String[] {share.resolve("man").toString(), share.toString()});
        assertThat(share.resolve("man/sumi.adoc")).content().contains("SUMI_JAVA_OPTS", "A check failed.");
        assertThat(share.resolve("man/sumi-puyo-clusters.adoc")).content().contains("--method");
        assertThat(share.resolve("bash-completion/completions/sumi"))
                .content()
                .contains("puyo clusters", "--all-moves");
    }
}
