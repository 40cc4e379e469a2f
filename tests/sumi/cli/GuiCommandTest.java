package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.gui.HostedEngine;
import sumi.protocol.Syntax;
import sumi.protocol.client.EngineFailure;
import sumi.protocol.client.NBoardClient;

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

    @Test
    void theEngineBehindTheWindowGetsTheOptions(@TempDir Path folder) throws EngineFailure {
        Path log = folder.resolve("it's a $log");
        Streams streams = Streams.piped(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        List<String> typed = List.of("-t", "1", "gui", "--hash=1", "--no-book", "--engine", "x", "--log", "" + log);
        var gui = (GuiCommand)
                Syntax.parse(Main.withAllCommands(streams), typed).commandSpec().userObject();
        assertThat(gui.engineArguments())
                .containsExactly("nboard", "--threads", "1", "--hash", "1", "--no-book", "--log", log.toString());

        HostedEngine sumi = HostedEngine.of("Sumi", SelfCommand.line(gui.engineArguments()));
        try (NBoardClient client = new NBoardClient(sumi.command(), Duration.ofMinutes(1), _ -> {})) {
            client.connect();
        }
        assertThat(log).content().contains("nboard 2");
    }
}
