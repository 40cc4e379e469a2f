package sumi.board;

/** Masks and small functions on bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8. */
public final class Bitboards {
    public static final long CORNERS = 0x8100000000000081L;
    public static final long EDGES = 0xFF818181818181FFL;
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = 0x8080808080808080L;

    /** A run of discs that stays within these files cannot wrap round the board's side when shifted. */
    public static final long INNER_FILES = ~(FILE_A | FILE_H);

    /** Multiplying file A by this gathers it in the top byte. */
    static final long GATHER_FILE_A = 0x0102040810204080L;

    private Bitboards() {}

    public static int empties(long player, long opponent) {
        return Long.bitCount(~(player | opponent));
    }

    /** The disc difference for {@code player}, with the empty squares going to the winner. */
    public static int finalScore(long player, long opponent) {
        int own = Long.bitCount(player);
        int other = Long.bitCount(opponent);
        if (own == other) {
            return 0;
        }
        return own > other ? 64 - 2 * other : 2 * own - 64;
    }

    /** Well mixed in its high bits. */
    public static long hash(long player, long opponent) {
        long mixed = player * 0x9E3779B97F4A7C15L + Long.rotateLeft(opponent * 0xC2B2AE3D27D4EB4FL, 31);
        return (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    }

    /** File A as a byte, with rank 1 lowest. */
    public static int fileA(long squares) {
        return (int) (((squares & FILE_A) * GATHER_FILE_A) >>> 56);
    }

    /** All squares that touch one of the given ones. */
    public static long neighbours(long squares) {
        long beside = ((squares & ~FILE_H) << 1) | ((squares & ~FILE_A) >>> 1);
        long wide = squares | beside;
        return beside | (wide << 8) | (wide >>> 8);
    }

    /** The squares from {@code square}, which is left out, to the board's edge in one direction. */
    static long ray(int square, int rowStep, int columnStep) {
        long ray = 0;
        int row = square / 8 + rowStep;
        int column = square % 8 + columnStep;
        for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += rowStep, column += columnStep) {
            ray |= 1L << (row * 8 + column);
        }
        return ray;
    }
}
