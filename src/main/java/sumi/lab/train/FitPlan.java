package sumi.lab.train;

import java.util.Optional;
import sumi.eval.Dimensions;
import sumi.io.BadInputException;
import sumi.io.Require;

/**
 * How each round fits the model.
 *
 * @param samples how many the fit draws
 * @param window from how many of the latest rounds it draws them
 * @param lambda the share of a label that comes from later in its game: more sees further, less has less noise
 * @param rate scales the learning rate
 * @param width what the network is to grow to, and {@code copies} likewise
 */
public record FitPlan(
        long samples, int window, double lambda, double rate, Optional<Integer> width, Optional<Integer> copies) {
    public FitPlan {
        require(samples >= 0, "the number of steps must not be negative");
        Require.atLeast("the window", window, 1);
        require(lambda >= 0 && lambda <= 1, "lambda must be from 0 to 1");
        require(rate > 0 && rate <= 4, "the learning rate must be above 0 and at most 4");
        var _ = new Dimensions(width.orElse(Dimensions.SMALLEST.width()), copies.orElse(Dimensions.SMALLEST.copies()));
    }

    Dimensions dimensionsAfter(Dimensions present) {
        Dimensions wanted = new Dimensions(width.orElse(present.width()), copies.orElse(present.copies()));
        require(
                wanted.width() >= present.width() && wanted.copies() >= present.copies(),
                "a network can only grow, and this one has --width " + present.width() + " and --copies "
                        + present.copies());
        return wanted;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new BadInputException(rule);
        }
    }
}
