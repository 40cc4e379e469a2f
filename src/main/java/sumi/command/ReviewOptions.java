package sumi.command;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.analysis.Reviewer;
import sumi.io.Require;

/** The options of {@code analyze}, on the command line and in a front end. */
public final class ReviewOptions {
    @Option(
            names = "--skip",
            paramLabel = "PLIES",
            description = "Charge nobody for the first PLIES moves (default: 8 in an XOT game, else 0).")
    private @Nullable Integer skipped;

    @Option(
            names = "--exact",
            paramLabel = "N",
            description = "Solve positions from N empty squares on, at any level (default: ${DEFAULT-VALUE}).")
    private int exactEmpties = Reviewer.DEFAULT_EXACT_EMPTIES;

    public void check() {
        Require.inRange("--exact", exactEmpties, 0, 64);
        skipped().ifPresent(plies -> Require.atLeast("--skip", plies, 0));
    }

    public Optional<Integer> skipped() {
        return Optional.ofNullable(skipped);
    }

    public int exactEmpties() {
        return exactEmpties;
    }
}
