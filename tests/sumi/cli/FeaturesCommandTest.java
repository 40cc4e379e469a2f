package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class FeaturesCommandTest {
    @Test
    void tellsAPersonAndAProgram() {
        assertThat(Run.withInput("f5\nfeatures\n", "console").out())
                .contains("White has 3 moves: f4 d6 f6", "Replies left to Black: f4 5, d6 5, f6 4", "Odd region of 59");
        assertThat(Run.withInput("setboard " + "X".repeat(62) + "O- X\nfeatures\n", "gtp")
                        .out())
                .contains(
                        "\"moves\":[{\"move\":\"h8\",\"replies\":0}]",
                        "\"regions\":[{\"squares\":[\"h8\"],\"odd\":true}]");
    }
}
