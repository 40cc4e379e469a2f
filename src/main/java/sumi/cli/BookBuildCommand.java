package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.io.Require;

@Command(name = "build", description = "Grow a book along its likeliest lines. Run it again to resume.")
final class BookBuildCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The book, which is made if it is missing.")
    private Path file;

    @Option(names = "--positions", required = true, paramLabel = "N", description = "Stop once it has N positions.")
    private int positions;

    @Option(names = "--plies", paramLabel = "N", description = "Go at most N moves into the game (default: 30).")
    private int plies = 30;

    @Mixin
    private BookFlags flags;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        Require.atLeast("--positions", positions, 1);
        BookFlags.checkPlies(plies);
        output.print(flags.change(
                file, (old, workshop) -> workshop.builderFor(old).grow(old, positions, plies, workshop::checkpoint)));
        return ExitStatus.SUCCESS;
    }
}
