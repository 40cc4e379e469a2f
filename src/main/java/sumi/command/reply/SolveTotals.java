package sumi.command.reply;

import java.time.Duration;
import java.util.Optional;
import sumi.analysis.CheckedSolution;
import sumi.render.Numbers;

/** Adds up the solutions of a file, for the line below their table. */
public final class SolveTotals {
    private final long startNanos = System.nanoTime();
    private long positions;
    private long nodes;
    private long checked;
    private long agreeing;

    public void add(CheckedSolution solution) {
        positions++;
        nodes += solution.result().nodes();
        if (solution.problem().score().isPresent()) {
            checked++;
            agreeing += solution.disagreement().isEmpty() ? 1 : 0;
        }
    }

    /** Nothing if there was no solution. */
    public Optional<String> summary() {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        String text = Numbers.counted(positions, "position") + ", " + Numbers.speed(nodes, "nodes", elapsed)
                + (checked == 0 ? "" : "; " + agreeing + " of " + checked + " agree with the file");
        return positions == 0 ? Optional.empty() : Optional.of(text);
    }
}
