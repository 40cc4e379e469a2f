package sumi.eval;

import sumi.io.SealedInput;

/**
 * The quantised weights of {@link #WIDTH} lanes of a {@link Network}.
 *
 * <ol>
 *   <li>Each group of {@link Features} adds up its rows of bytes, with saturation, and drops what is negative. So the
 *       shapes of one side or corner act together before they meet the rest of the board.
 *   <li>The groups and a bias for the number of empty squares are added, and clipped to the range 0 to 1.
 *   <li>Neighbouring lanes are multiplied in pairs.
 *   <li>A head, chosen by stage and parity, takes the products through {@link #HIDDEN} rectified units to a score.
 * </ol>
 */
public final class Block {
    /** A row is one cache line. */
    public static final int WIDTH = 64;

    public static final int PRODUCTS = WIDTH / 2;
    public static final int HIDDEN = 16;

    /** What 1 is in the rows, the biases and the products. */
    public static final int SUM_ONE = 256;

    /** What 1 is in a head's weights. */
    public static final int WEIGHT_ONE = 1024;

    /** A head is its weights by product and unit, then the units' biases, their weights, and the output's bias. */
    public static final int UNIT_BIASES = PRODUCTS * HIDDEN;

    public static final int UNIT_WEIGHTS = UNIT_BIASES + HIDDEN;
    public static final int OUTPUT_BIAS = UNIT_WEIGHTS + HIDDEN;
    public static final int HEAD_SIZE = OUTPUT_BIAS + 1;

    static final int BYTES_BESIDE_ROWS =
            Network.PHASES * WIDTH * Short.BYTES + Network.HEADS * HEAD_SIZE * Integer.BYTES;

    static final int SUM_BITS = 8;

    /** Takes an output, in units of {@link #WEIGHT_ONE} squared, to {@link Score} units. */
    static final int OUTPUT_SHIFT = 10;

    /** G1 starts a large array on a page boundary; skipping this much after its header lands on a cache line. */
    private static final int PADDING = 48;

    final byte[] rows;
    final short[] biases = new short[Network.PHASES * WIDTH];
    final int[] heads = new int[Network.HEADS * HEAD_SIZE];

    /** Reads the distinct rows, the biases (each phase's even lanes, then its odd ones), and the heads. */
    Block(RowLayout layout, SealedInput content) {
        rows = new byte[offset(layout.rows())];
        content.readInto(rows, offset(0), layout.distinctRows() * WIDTH);
        // No row lies before its distinct one, so going backwards spreads them out without a second array.
        for (int row = layout.rows() - 1; row >= 0; row--) {
            System.arraycopy(rows, offset(layout.distinct(row)), rows, offset(row), WIDTH);
        }
        content.read(biases.length * Short.BYTES).asShortBuffer().get(biases);
        content.read(heads.length * Integer.BYTES).asIntBuffer().get(heads);
    }

    static int offset(int row) {
        return PADDING + row * WIDTH;
    }

    /** The padding is less than a row. */
    static int row(int offset) {
        return offset / WIDTH;
    }
}
