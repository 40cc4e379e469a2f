package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import org.junit.jupiter.api.Test;

final class GuiCommandTest {
    @Test
    void withNoDisplayItSaysSoInOneLine() {
        assumeTrue(GraphicsEnvironment.isHeadless());
        Run run = Run.sumi("gui");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).hasLineCount(1).contains("no display");
    }

    @Test
    void badArgumentsAreRefusedBeforeTheWindowOpens() {
        assertThat(Run.sumi("gui", "missing.ggf").err()).contains("missing.ggf");
        assertThat(Run.sumi("gui", "--level", "61").err()).contains("level");
        assertThat(Run.sumi("gui", "--engine", "gtp:other").err()).contains("NBoard");
    }
}
