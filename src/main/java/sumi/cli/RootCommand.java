package sumi.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sumi.board.Kernels;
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
            description = "Show the version and the kernel in use.")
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
            streams.out().println(Version.NAME + " " + Version.NUMBER);
            streams.out().println("kernel: " + Kernels.name() + " (" + Kernels.reason() + ")");
            return ExitStatus.SUCCESS;
        }
        return streams.interactive() && !quiet ? runRepl() : serve(null);
    }
}
