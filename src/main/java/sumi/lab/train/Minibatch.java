package sumi.lab.train;

import static sumi.eval.Features.INPUTS;

import sumi.board.Bitboards;
import sumi.eval.Network;
import sumi.eval.RowLayout;
import sumi.eval.Score;

/** The samples of one step of a fit, as the network sees them. */
final class Minibatch {
    /** Large enough that a row's many uses share one trip to memory. */
    static final int SIZE = 8192;

    private static final float LABEL_UNIT = Score.DISC * Network.OUTPUT_DISCS;

    /** By sample, then input: the distinct row. */
    final int[] rows = new int[SIZE * INPUTS];

    /** The same by input, then sample. */
    final int[][] rowsByInput = new int[INPUTS][SIZE];

    final int[] empties = new int[SIZE];

    /** In units of {@link Network#OUTPUT_DISCS}. */
    final float[] labels = new float[SIZE];

    /** Makes one of {@code samples} this batch's {@code sample}. */
    void set(int sample, Samples samples, int index, RowLayout layout) {
        layout.select(samples.player(index), samples.opponent(index), rows, sample * INPUTS);
        empties[sample] = Bitboards.empties(samples.player(index), samples.opponent(index));
        labels[sample] = samples.label(index) / LABEL_UNIT;
    }

    /** Fills {@link #rowsByInput} for some samples. An input at a time, as its arrays all compete for the same cache sets. */
    void transpose(int from, int to) {
        for (int input = 0; input < INPUTS; input++) {
            for (int sample = from; sample < to; sample++) {
                rowsByInput[input][sample] = rows[sample * INPUTS + input];
            }
        }
    }
}
