package sumi.lab.train;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.SearchError;

/** One round's fit. Its learning rate rises briefly, and then falls in a straight line to nothing. */
final class Fit {
    /** Positions are unpacked for this many steps at a time, so that the window stays packed. */
    private static final int STEPS_SHUFFLED_TOGETHER = 256;

    /** The optimiser needs some steps to learn how large the gradients are. */
    private static final int MAX_WARM_UP_STEPS = 100;

    /** Measuring the error costs about as much as a tenth of this many steps. */
    private static final int MIN_STEPS_A_POINT = 256;

    private static final int MAX_POINTS = 10;

    private final Model model;
    private final List<Adam> optimisers;
    private final Descent descent;
    private final GameWindow window;
    private final Samples heldOut;
    private final Samples samples = new Samples();
    private final RandomGenerator random;
    private final long steps;
    private final double rate;
    private long done;

    private Fit(Model model, GameWindow window, FitPlan plan, RandomGenerator random) {
        this.model = model;
        this.optimisers = model.blocks().stream().map(Adam::new).toList();
        this.descent = new Descent(model, optimisers);
        this.window = window;
        this.heldOut = window.heldOut();
        this.random = random;
        this.steps = window.isEmpty() ? 0 : Math.ceilDiv(plan.samples(), Minibatch.SIZE);
        this.rate = plan.rate();
    }

    /** Changes {@code model}, and tells {@code progress} of each point of the curve that it returns. */
    static ErrorCurve run(
            Model model,
            GameWindow window,
            FitPlan plan,
            int threads,
            RandomGenerator random,
            Consumer<ErrorCurve.Point> progress) {
        Fit fit = new Fit(model, window, plan, random);
        List<ErrorCurve.Point> points = new ArrayList<>(List.of(fit.measure(OptionalDouble.empty())));
        int parts = fit.steps == 0 ? 0 : Math.clamp(fit.steps / MIN_STEPS_A_POINT, 1, MAX_POINTS);
        try (ForkJoinPool pool = new ForkJoinPool(threads)) {
            for (int part = 1; part <= parts; part++) {
                long end = fit.steps * part / parts;
                points.add(fit.measure(pool.submit(() -> fit.runUntil(end)).join()));
                progress.accept(points.getLast());
            }
        }
        return new ErrorCurve(points);
    }

    /** Returns the mean absolute error in discs, of each sample just before it was learnt from. */
    private OptionalDouble runUntil(long end) {
        long count = end - done;
        double total = 0;
        for (; done < end; done++) {
            total += step();
        }
        return OptionalDouble.of(total / count);
    }

    private double step() {
        int place = (int) (done % STEPS_SHUFFLED_TOGETHER);
        if (place == 0) {
            window.draw((int) Math.min(STEPS_SHUFFLED_TOGETHER, steps - done) * Minibatch.SIZE, samples, random);
        }
        double rise = Math.min(1, (done + 1) / Math.min(MAX_WARM_UP_STEPS, steps / 10.0));
        float now = (float) (rate * rise * (steps - done) / steps);
        optimisers.forEach(optimiser -> optimiser.startStep(now));
        return descent.step(samples, place * Minibatch.SIZE);
    }

    /** Tries the weights on the held-out games, rounded as the engine will use them. */
    private ErrorCurve.Point measure(OptionalDouble fitError) {
        Evaluator evaluator =
                new Evaluator(Quantiser.quantise(model, SearchError.UNMEASURED).toNetwork());
        double total = 0;
        for (int i = 0; i < heldOut.size(); i++) {
            evaluator.set(heldOut.player(i), heldOut.opponent(i));
            total += Math.abs(evaluator.evaluate(heldOut.player(i), heldOut.opponent(i)) - heldOut.label(i));
        }
        OptionalDouble error =
                heldOut.size() == 0 ? OptionalDouble.empty() : OptionalDouble.of(total / heldOut.size() / Score.DISC);
        return new ErrorCurve.Point(done * Minibatch.SIZE, fitError, error);
    }
}
