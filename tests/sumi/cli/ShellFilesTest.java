package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShellFilesTest {
    @Test
    void theManPageAndTheCompletionReachNestedCommands(@TempDir Path share) throws IOException {
        ShellFiles.main(new String[] {share.toString()});
        assertThat(share.resolve("man/man1/sumi.1"))
                .content()
                .startsWith(".TH SUMI 1")
                .contains("sumi puyo clusters", "\\-\\-all\\-moves")
                .containsOnlyOnce("The size of the transposition table.");
        assertThat(share.resolve("bash-completion/completions/sumi"))
                .content()
                .contains("puyo clusters", "--all-moves");
    }
}
