package sumi.lab.train;

/** Moves one block's weights against a minibatch's gradient, which is the sum over its samples. */
interface Optimiser {
    /** Starts loading what {@link #updateRow} will need, as {@link FloatBlock#touch} does. */
    int touch(int row);

    /** Threads may call it at once, for different rows. */
    void updateRow(int row, float[] gradient);

    void updateBiases(float[] gradient);

    void updateHeads(float[] gradient);
}
