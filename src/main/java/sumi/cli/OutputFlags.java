package sumi.cli;

import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} option, and printing by it. */
final class OutputFlags {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    boolean json() {
        return json;
    }

    Streams streams() {
        return Streams.of(command);
    }

    /** Does the work, and returns the {@link ExitStatus} of what it reported. */
    int run(Consumer<Output> work) {
        return Output.run(streams(), json, work);
    }
}
