package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.board.Kernels;
import sumi.protocol.Syntax;
import sumi.protocol.Version;

/** {@code sumi} itself. */
@Command(name = "sumi", description = "An Othello engine.")
final class RootCommand implements Callable<Integer> {
    private final Streams streams;

    @Spec
    private CommandSpec command;

    @Mixin
    EngineFlags engine;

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
    public Integer call() {
        if (!version) {
            throw Syntax.missingSubcommand(command);
        }
        streams.out().println(Version.NAME + " " + Version.NUMBER);
        streams.out().println("kernel: " + Kernels.name() + " (" + Kernels.reason() + ")");
        return ExitStatus.SUCCESS;
    }
}
