package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.board.Kernels;
import sumi.eval.Weights;

class MainTest {
    @Test
    void namesItsKernel() {
        assertThat(Run.sumi("--version").out())
                .startsWith("Sumi ")
                .contains(Kernels.name(), Kernels.reason(), Weights.bundled().checksum());
    }

    @Test
    void listsEverySubcommandInItsHelp() {
        assertThat(Run.sumi("--help").out()).contains("gtp", "cassio", "perft", "--threads");
        assertThat(Run.sumi("perft", "--help").out()).startsWith("Usage: sumi perft");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "prft|unknown command 'prft'; did you mean 'perft'?",
                "gtp --levl 3|unknown option '--levl'; did you mean '--level'?",
                "just10 find 46 --method x|--method is one of naive, prefix, two-pointer, imos, auto; not 'x'",
                "-l 61 gtp|the level must be from 0 to 60, not 61",
                "--hash 99999999999|invalid value for option '--hash': '99999999999' is out of range",
                "gtp -n 0|--threads must be from 1 to 256, not 0",
                "--move-time 0|invalid value for option '--move-time': a time must be more than 0 seconds, not 0"
            })
    void refusesBadUsageInOneLine(String arguments, String message) {
        assertThat(Run.sumi(arguments.split(" "))).isEqualTo(new Run(2, "", "sumi: " + message + "\n"));
    }

    @Test
    void anOptionBeforeTheSubcommandCountsUnlessItIsGivenAgain() {
        assertThat(Run.sumi("-t", "3", "perft", "1", "--json").out()).contains("\"threads\":3");
        assertThat(Run.sumi("-t", "3", "perft", "1", "--json", "-t", "5").out()).contains("\"threads\":5");
    }

    @Test
    void logsBothDirections(@TempDir Path folder) {
        Path log = folder.resolve("log");
        Run run = Run.withInput("quit\n", "--log", log.toString(), "gtp", "--hash", "1");
        assertThat(run).isEqualTo(new Run(0, "= \n\n", ""));
        assertThat(log).hasContent("< quit\n> = \n> \n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "tr"})
    void speaksTheSameInEveryLocale(String language) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.of(language));
        try {
            assertThat(Run.withInput("INIT\nMODE WHITE\nHINT 1\nQUIT\n", "-l", "1", "--move-time", "2.5", "--hash", "1")
                            .out())
                    .containsPattern("[c-f][3-6] +[-+]\\d+\\.\\d\\d ")
                    .doesNotContain("error");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void endsWhenStdoutIsClosed() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = Streams.piped(new ByteArrayInputStream(new byte[0]), closed, err);
        assertThat(Main.run(List.of("perft", "1"), streams)).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("sumi: cannot write to stdout: Broken pipe\n");
    }
}
