package sumi.lab.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sumi.board.Bitboards;
import sumi.eval.Network;

/** Steps of gradient descent, a minibatch each, on the threads of the pool that calls it. */
final class Descent {
    /** Huber's loss: an error beyond this pulls no harder, for some labels are just wrong. */
    static final float MAX_PULL = 6f / Network.OUTPUT_DISCS;

    private static final int SAMPLES_A_JOB = 64;

    private final Model model;
    private final Minibatch batch = new Minibatch();
    private final Backpropagation[] layers;
    private final List<Runnable> updates = new ArrayList<>();
    private final int[] order = new int[Minibatch.SIZE];
    private final float[] errors = new float[Minibatch.SIZE];

    /** Takes an optimiser for each of the model's blocks. */
    Descent(Model model, List<? extends Optimiser> optimisers) {
        this.model = model;
        layers = new Backpropagation[optimisers.size()];
        for (int block = 0; block < layers.length; block++) {
            layers[block] = new Backpropagation(model.blocks().get(block), batch);
            updates.addAll(new Gradient(model.layout(), batch, layers[block], optimisers.get(block)).jobs());
        }
    }

    /** Learns from the minibatch that starts at {@code first}. Returns its mean absolute error before, in discs. */
    double step(Samples samples, int first) {
        for (Backpropagation block : layers) {
            block.readHeads();
        }
        sortByHead(samples, first);
        IntStream.range(0, Minibatch.SIZE / SAMPLES_A_JOB)
                .parallel()
                .forEach(job -> propagate(samples, first, job * SAMPLES_A_JOB));
        updates.parallelStream().forEach(Runnable::run);
        double total = 0;
        for (float error : errors) {
            total += Math.abs(error);
        }
        return total / Minibatch.SIZE * Network.OUTPUT_DISCS;
    }

    /** Samples of one stage and parity share most rows, which then stay in the cache from one to the next. */
    private void sortByHead(Samples samples, int first) {
        for (int sample = 0; sample < Minibatch.SIZE; sample++) {
            int empties = Bitboards.empties(samples.player(first + sample), samples.opponent(first + sample));
            order[sample] = ((empties & 1) * Network.PHASES + empties) * Minibatch.SIZE + sample;
        }
        Arrays.sort(order);
    }

    private void propagate(Samples samples, int first, int from) {
        for (int sample = from; sample < from + SAMPLES_A_JOB; sample++) {
            batch.set(sample, samples, first + order[sample] % Minibatch.SIZE, model.layout());
        }
        batch.transpose(from, from + SAMPLES_A_JOB);
        for (int sample = from; sample < from + SAMPLES_A_JOB; sample++) {
            float output = 0;
            for (Backpropagation block : layers) {
                output += block.forward(sample);
            }
            errors[sample] = output - batch.labels[sample];
            for (Backpropagation block : layers) {
                block.backward(sample, Math.clamp(errors[sample], -MAX_PULL, MAX_PULL));
            }
        }
    }
}
