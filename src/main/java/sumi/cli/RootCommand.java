package sumi.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.board.Kernels;
import sumi.engine.Version;
import sumi.io.LogFile;
import sumi.practice.OpeningSource;
import sumi.protocol.LineWriter;
import sumi.repl.Repl;
import sumi.session.Session;

/** {@code sumi} itself. */
@Command(
        name = "sumi",
        description = {
            "An Othello engine.",
            "Without a command, a terminal gets the REPL, and a pipe gets the protocol that its first line shows.",
            ""
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:Success.", "1:A check failed.", "2:Bad usage or bad input."},
        footerHeading = "%nEnvironment:%n",
        footer = "  SUMI_JAVA_OPTS holds more options for the JVM.")
final class RootCommand extends FrontEnd {
    @Mixin
    private OpeningFlag opening;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version, the kernel in use and the weights' checksum.")
    private boolean version;

    @Override
    public int launch(Streams streams) throws IOException, InterruptedException {
        if (!version) {
            return super.launch(streams);
        }
        String weights = flags.weights().checksum() + " ("
                + flags.weightsFile().map(Path::toString).orElse("bundled") + ")";
        streams.out().println(Version.NAME + " " + Version.NUMBER);
        streams.out().println("kernel: " + Kernels.name() + " (" + Kernels.reason() + ")");
        streams.out().println("weights: " + weights);
        return ExitStatus.SUCCESS;
    }

    @Override
    void serve(Session session, Streams streams, LogFile log) throws IOException, InterruptedException {
        if (streams.interactive()) {
            Repl.run(session, log);
        } else {
            streams.server(session, new LineWriter(streams.out(), log)).serve();
        }
    }

    @Override
    OpeningSource openings() {
        return opening.source();
    }
}
