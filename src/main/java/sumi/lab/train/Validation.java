package sumi.lab.train;

import java.util.List;
import java.util.OptionalDouble;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.Weights;

/** Measures weights as the engine will use them. */
final class Validation {
    private static final int ENOUGH_SAMPLES = 200_000;

    private Validation() {}

    /** The mean absolute error in discs, on the first samples. */
    static OptionalDouble meanError(Weights weights, List<GameBatch> batches, double lambda) {
        Evaluator evaluator = new Evaluator(weights.network());
        double total = 0;
        int count = 0;
        for (GameBatch batch : batches) {
            Samples samples = batch.firstSamples(ENOUGH_SAMPLES - count, lambda);
            for (int i = 0; i < samples.size(); i++, count++) {
                evaluator.set(samples.player(i), samples.opponent(i));
                total += Math.abs(evaluator.evaluate(samples.player(i), samples.opponent(i)) - samples.label(i));
            }
        }
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(total / count / Score.DISC);
    }
}
