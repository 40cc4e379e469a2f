package sumi.board;

/** Counts the last move's flips by table: on a full line, the mover's discs alone decide them. */
final class FullLines {
    /** The four whole lines through each square. */
    private static final long[] LINES = new long[64 * 4];

    /** For each of those, where the counts for the square's place in the line start. */
    private static final int[] COUNTS_AT = new int[64 * 4];

    /** By place in the line and the mover's discs on it. */
    private static final byte[] COUNTS = new byte[8 * 256];

    static {
        for (int square = 0; square < 64; square++) {
            for (int line = 0; line < 4; line++) {
                long down = Rays.TABLE[Rays.of(square) + Rays.DOWN + line];
                LINES[square * 4 + line] = Rays.TABLE[Rays.of(square) + Rays.UP + line] | 1L << square | down;
                COUNTS_AT[square * 4 + line] = Long.bitCount(down) * 256;
            }
        }
        Kernel rules = new ScalarKernel();
        for (int place = 0; place < 8; place++) {
            for (int own = 0; own < 256; own++) {
                COUNTS[place * 256 + own] = (byte) Long.bitCount(rules.flips(place, own, own ^ 0xFF));
            }
        }
    }

    private FullLines() {}

    static int flipCount(int square, long player) {
        int lines = (square & 63) << 2;
        return along(lines, player) + along(lines + 1, player) + along(lines + 2, player) + along(lines + 3, player);
    }

    private static int along(int line, long player) {
        // The mask changes nothing, but lets the JIT drop the bounds check.
        return COUNTS[(COUNTS_AT[line] + (int) Long.compress(player, LINES[line])) & (COUNTS.length - 1)];
    }
}
