package sumi.eval;

import java.nio.ByteBuffer;

/**
 * The quantised network.
 *
 * <ol>
 *   <li>Each group of {@link Features} adds up its rows of {@link #WIDTH} bytes, with saturation, and drops what is
 *       negative. So the shapes of one side or corner act together before they meet the rest of the board.
 *   <li>The groups and a bias for the number of empty squares are added, and clipped to the range 0 to 1.
 *   <li>Neighbouring lanes are multiplied in pairs.
 *   <li>A head, chosen by stage and parity, takes the products through {@link #HIDDEN} rectified units to the score.
 * </ol>
 */
public final class Network {
    public static final int WIDTH = 64;
    public static final int PRODUCTS = WIDTH / 2;
    public static final int HIDDEN = 16;
    public static final int STAGES = 8;
    public static final int HEADS = 2 * STAGES;
    public static final int PHASES = 65;

    /** What 1 is in the rows, the biases and the products. */
    public static final int SUM_ONE = 256;

    /** What 1 is in a head's weights. */
    public static final int WEIGHT_ONE = 1024;

    /** The discs that an output of 1 stands for. */
    public static final int OUTPUT_DISCS = 16;

    /** A head is its weights by product and unit, then the units' biases, their weights, and the output's bias. */
    public static final int UNIT_BIASES = PRODUCTS * HIDDEN;

    public static final int UNIT_WEIGHTS = UNIT_BIASES + HIDDEN;
    public static final int OUTPUT_BIAS = UNIT_WEIGHTS + HIDDEN;
    public static final int HEAD_SIZE = OUTPUT_BIAS + 1;

    /** In a file: the distinct rows, the biases (each phase's even lanes, then its odd ones), and the heads. */
    public static final int BYTES =
            Features.DISTINCT_ROWS * WIDTH + PHASES * WIDTH * Short.BYTES + HEADS * HEAD_SIZE * Integer.BYTES;

    static final int SUM_BITS = 8;

    /** Takes an output, in units of {@link #WEIGHT_ONE} squared, to {@link Score} units. */
    static final int OUTPUT_SHIFT = 10;

    /** G1 starts a large array on a page boundary; skipping this much after its header lands on a cache line. */
    static final int PADDING = 48;

    final byte[] rows = new byte[PADDING + Features.ROWS * WIDTH];
    final short[] biases = new short[PHASES * WIDTH];
    final int[] heads = new int[HEADS * HEAD_SIZE];

    /** Takes {@link #BYTES} bytes. Mirror images get a copy each, which saves the search a look-up. */
    public Network(ByteBuffer bytes) {
        int start = bytes.position();
        for (int row = 0; row < Features.ROWS; row++) {
            bytes.get(start + Features.SHARED[row] * WIDTH, rows, Features.offset(row), WIDTH);
        }
        bytes.position(start + Features.DISTINCT_ROWS * WIDTH).asShortBuffer().get(biases);
        bytes.position(bytes.position() + biases.length * Short.BYTES)
                .asIntBuffer()
                .get(heads);
        bytes.position(start + BYTES);
    }

    public static int head(int empties) {
        return stage(empties) * 2 + (empties & 1);
    }

    /** A stage of the game has two heads, for an even and an odd number of empty squares. */
    public static int stage(int empties) {
        return Math.max(0, Math.min(STAGES - 1, (empties - 4) / 6));
    }
}
