package sumi.eval;

/** The evaluation's hot loops. All kernels agree bit for bit. */
interface NetworkKernel {
    /** Works out a position's shapes from scratch, into the {@link Features#INPUTS} inputs from {@code at} on. */
    void set(int[] origins, int[] inputs, int at, long player, long opponent);

    /**
     * Derives the shapes after a move, as the next mover sees them. {@code from} is where the position's inputs start, and
     * its origins too.
     */
    void play(int[] origins, int[] inputs, int from, int to, int square, long flips);

    /** Runs one block. The result is in {@link Score} units, and may lie beyond any real score. */
    int run(Block block, int[] inputs, int at, int empties, int[] scratch);
}
