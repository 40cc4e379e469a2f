package sumi.eval;

import sumi.io.SealedInput;

/** The quantised network: one or more {@link Block}s, which read the same inputs, and whose scores are added. */
public final class Network {
    public static final int STAGES = 8;
    public static final int HEADS = 2 * STAGES;

    /** One for each number of empty squares. */
    public static final int PHASES = 65;

    /** The discs that an output of 1 stands for. */
    public static final int OUTPUT_DISCS = 16;

    /** See {@link RowLayout#origins}. */
    final int[] origins;

    final Block[] blocks;
    private final Dimensions dimensions;

    /** Reads {@link RowLayout#bytes} bytes. */
    Network(RowLayout layout, SealedInput content) {
        origins = layout.origins;
        dimensions = layout.dimensions();
        blocks = new Block[dimensions.blocks()];
        for (int block = 0; block < blocks.length; block++) {
            blocks[block] = new Block(layout, content);
        }
    }

    public Dimensions dimensions() {
        return dimensions;
    }

    public static int head(int empties) {
        return stage(empties) * 2 + (empties & 1);
    }

    /** A stage of the game has two heads, for an even and an odd number of empty squares. */
    public static int stage(int empties) {
        return Math.max(0, Math.min(STAGES - 1, (empties - 4) / 6));
    }
}
