package sumi.command.reply;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import sumi.analysis.CheckedEstimate;
import sumi.render.Numbers;

/** Adds up how far estimates are from the scores that their file gives, and what their searches cost. */
public final class EstimateErrors {
    private final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics losses = new DoubleSummaryStatistics();
    private long nodes;

    public void add(CheckedEstimate checked) {
        checked.expected()
                .ifPresent(expected -> errors.accept(Math.abs(checked.estimate().score() - expected)));
        checked.loss().ifPresent(losses::accept);
        nodes += checked.estimate().nodes();
    }

    /** Nothing if the file gave no score, and nothing was searched. */
    public Optional<String> summary() {
        List<String> parts = new ArrayList<>();
        if (errors.getCount() > 0) {
            parts.add("mean absolute error: " + mean(errors, "position"));
        }
        if (losses.getCount() > 0) {
            parts.add("mean loss: " + mean(losses, "move"));
        }
        if (nodes > 0) {
            parts.add(Numbers.counted(nodes, "node"));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", parts));
    }

    private static String mean(DoubleSummaryStatistics discs, String noun) {
        return Numbers.decimal(discs.getAverage(), 2) + " discs over " + Numbers.counted(discs.getCount(), noun);
    }
}
