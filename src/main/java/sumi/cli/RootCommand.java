package sumi.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import sumi.board.Kernels;
import sumi.cli.options.OpeningFlag;
import sumi.engine.Version;
import sumi.practice.OpeningSource;

/** {@code sumi} itself. */
@Command(
        name = "sumi",
        description = {
            "An Othello engine. Without a command, a terminal gets the REPL, and a pipe gets the protocol that its"
                    + " first line shows.",
            ""
        },
        footer = {
            "",
            "Edax's -gtp, -nboard, -cassio, -solve FILE and -level N work too. Its other flags mean 'sumi edax'."
        })
final class RootCommand extends FrontEnd {
    private final Streams streams;

    @Mixin
    private OpeningFlag opening;

    @Option(names = "-q", description = "Draw no boards: no REPL, even on a terminal.")
    private boolean quiet;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version, the kernel in use and the weights' checksum.")
    private boolean version;

    RootCommand(Streams streams) {
        this.streams = streams;
    }

    /** The top of the command line that a command is part of. */
    static RootCommand of(CommandSpec command) {
        return (RootCommand) command.root().userObject();
    }

    @Override
    OpeningSource openings() {
        return opening.source();
    }

    @Override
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
        return flags().weights().checksum() + " ("
                + flags().weightsFile().map(Path::toString).orElse("bundled") + ")";
    }
}
