package sumi.command.reply;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import sumi.analysis.CheckedEstimate;
import sumi.render.Numbers;

/** Adds up how far estimates are from the scores that their file gives. */
public final class EstimateErrors {
    private final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();

    public void add(CheckedEstimate checked) {
        checked.expected()
                .ifPresent(expected -> errors.accept(Math.abs(checked.estimate().score() - expected)));
    }

    /** Nothing if the file gave no score. */
    public Optional<String> summary() {
        return errors.getCount() == 0
                ? Optional.empty()
                : Optional.of("mean absolute error: " + Numbers.decimal(errors.getAverage(), 2) + " discs over "
                        + Numbers.counted(errors.getCount(), "position"));
    }
}
