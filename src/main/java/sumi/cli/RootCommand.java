package sumi.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sumi.board.Kernels;
import sumi.eval.Weights;
import sumi.protocol.Version;

/** {@code sumi} itself. */
@Command(
        name = "sumi",
        description = {
            "An Othello engine. Without a command, a terminal gets the REPL, and a pipe gets the protocol that its"
                    + " first line shows.",
            ""
        },
        footer = {"", "Edax's -gtp, -nboard, -cassio, -solve FILE and -level N work too."})
final class RootCommand extends FrontEnd {
    private final Streams streams;

    @Option(names = "-q", description = "Draw no boards: no REPL, even on a terminal.")
    private boolean quiet;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version, the kernel in use and the weights' checksum.")
    private boolean version;

    RootCommand(Streams streams) {
        this.streams = streams;
    }

    Streams streams() {
        return streams;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (version) {
            String weights = describeWeights();
            streams.out().println(Version.NAME + " " + Version.NUMBER);
            streams.out().println("kernel: " + Kernels.name() + " (" + Kernels.reason() + ")");
            streams.out().println("weights: " + weights);
            return ExitStatus.SUCCESS;
        }
        return streams.interactive() && !quiet ? runRepl() : serve(null);
    }

    private String describeWeights() {
        Path file = flags().options().weights();
        return file == null
                ? Weights.bundled().checksum() + " (bundled)"
                : Weights.read(file).checksum() + " (" + file + ")";
    }
}
