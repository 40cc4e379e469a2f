package sumi.board;

/**
 * Scores a board with one empty square without playing on it. On a full line one side's discs decide all, so each of the
 * four lines through the square is gathered into a byte, and a table gives both sides' flips.
 */
public final class LastSquare {
    /** Multiplying by this stacks all ranks in the top byte. */
    private static final long STACK_RANKS = Bitboards.FILE_A;

    /** By square: each diagonal's squares, then the shift and the part of {@link #COUNTS} that go with it. */
    private static final long[] DIAGONALS = new long[64 * 8];

    /** How many discs the mover flips, plus 256 times how many the opponent would; by length, place and discs. */
    private static final short[] COUNTS = new short[4096];

    static {
        Kernel rules = new ScalarKernel();
        for (int length = 1; length <= 8; length++) {
            for (int place = 0; place < length; place++) {
                for (int discs = 0, all = (1 << length) - 1; discs <= all; discs++) {
                    int won = Long.bitCount(rules.flips(place, discs, discs ^ all));
                    int lost = Long.bitCount(rules.flips(place, discs ^ all, discs));
                    COUNTS[start(length, place) + discs] = (short) (won + 256 * lost);
                }
            }
        }
        for (int square = 0; square < 64; square++) {
            describe(square * 8, square, 1);
            describe(square * 8 + 4, square, -1);
        }
    }

    private LastSquare() {}

    /** The final disc difference for {@code player}, who is to move, when {@code square} is the only empty one. */
    public static int score(int square, long player) {
        int file = square & 7;
        int diagonals = (square & 63) * 8;
        int counts = count(start(8, file), (int) (player >>> (square & 56)) & 0xFF)
                + count(start(8, square >> 3), Bitboards.fileA(player >>> file))
                + countOnDiagonal(diagonals, player)
                + countOnDiagonal(diagonals + 4, player);
        int won = counts & 0xFF;
        int lost = counts >> 8;
        int withSquare = 2 * Long.bitCount(player) - 62;
        // By masks, since who gets the square is a coin toss. The opponent does by playing there, or by being ahead.
        int moverPasses = (won - 1) >> 31;
        int losesSquare = (-lost | (withSquare - 1)) >> 31;
        return withSquare + 2 * (won + (moverPasses & (losesSquare - lost)));
    }

    private static int countOnDiagonal(int at, long player) {
        return count((int) DIAGONALS[at + 2], (int) (((player & DIAGONALS[at]) * STACK_RANKS) >>> DIAGONALS[at + 1]));
    }

    /** The mask changes nothing, but lets the JIT drop the bounds check. */
    private static int count(int start, int discs) {
        return COUNTS[(start + discs) & (COUNTS.length - 1)];
    }

    /** All shorter lines together take up (length - 2) * 2^length + 2 entries. */
    private static int start(int length, int place) {
        return ((length - 2 + place) << length) + 2;
    }

    private static void describe(int at, int square, int rowStep) {
        long left = Bitboards.ray(square, -rowStep, -1);
        long line = left | 1L << square | Bitboards.ray(square, rowStep, 1);
        int place = Long.bitCount(left);
        DIAGONALS[at] = line;
        DIAGONALS[at + 1] = 56L + (square & 7) - place;
        DIAGONALS[at + 2] = start(Long.bitCount(line), place);
    }
}
