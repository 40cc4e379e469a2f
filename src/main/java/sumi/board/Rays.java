package sumi.board;

/** For each square, its eight rays: four that run up the bit order, then four that run down it. */
final class Rays {
    static final int UP = 0;
    static final int DOWN = 4;
    static final long[] TABLE = build();

    private Rays() {}

    /** Where a square's rays start. The mask lets the JIT drop the bounds checks. */
    static int of(int square) {
        return (square & 63) << 3;
    }

    private static long[] build() {
        int[][] steps = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        long[] table = new long[64 * 8];
        for (int square = 0; square < 64; square++) {
            for (int line = 0; line < 4; line++) {
                table[of(square) + UP + line] = Bitboards.ray(square, steps[line][0], steps[line][1]);
                table[of(square) + DOWN + line] = Bitboards.ray(square, -steps[line][0], -steps[line][1]);
            }
        }
        return table;
    }
}
