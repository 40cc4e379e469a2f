package sumi.board;

/**
 * The four lines through a square, for a board that is nearly full. On a full line the mover's discs alone decide what
 * flips, so each line is gathered into a byte and looked up. Where other squares are empty, the caller leaves out the discs
 * {@link #beyond} them, since no run can reach those.
 *
 * <p>It is plain arithmetic, which gives its answer sooner than a vector does. The constants are fields so that the JIT can
 * use them straight from memory, and keep its few registers for the boards.
 */
public final class SquareLines {
    private static final int LINE_STATES = 256;

    /** Changes no index into the tables, but lets the JIT drop their bounds checks. */
    private static final int PLACES = 7 * LINE_STATES;

    /** By the square's place on a line, then the mover's discs there: the discs that flip, and how many they are. */
    private static final byte[] RUNS = new byte[8 * LINE_STATES];

    private static final byte[] COUNTS = new byte[8 * LINE_STATES];

    private static final long[] BEYOND = new long[64 * 64];
    private static final SquareLines[] ALL = new SquareLines[64];

    static {
        Kernel rules = new ScalarKernel();
        for (int index = 0; index < RUNS.length; index++) {
            int discs = index % LINE_STATES;
            RUNS[index] = (byte) rules.flips(index / LINE_STATES, discs, discs ^ 0xFF);
            COUNTS[index] = (byte) Integer.bitCount(RUNS[index]);
        }
        for (int square = 0; square < 64; square++) {
            ALL[square] = new SquareLines(square);
            for (int ray = 0; ray < 8; ray++) {
                for (long rest = Rays.TABLE[Rays.of(square) + ray]; rest != 0; rest &= rest - 1) {
                    int other = Long.numberOfTrailingZeros(rest);
                    BEYOND[square * 64 + other] = Rays.TABLE[Rays.of(other) + ray];
                }
            }
        }
    }

    private final int square;
    private final long bit;
    private final long file;
    private final long diagonal;
    private final long antiDiagonal;

    /** Multiplying by these takes a line to the top byte. */
    private final long gatherRank;

    private final long gatherFile;

    /** Multiplying by these takes a byte back to a line. */
    private final long spreadRank;

    private final long spreadFile;

    /** Adds up all ranks in the top byte, or copies a byte to all ranks. So it does both jobs for a diagonal. */
    private final long everyRank;

    /** Where the tables start for the file, and for the three lines that cross the files. */
    private final int placeOnFile;

    private final int placeAcross;

    private SquareLines(int square) {
        int column = square % 8;
        int row = square / 8;
        this.square = square;
        bit = 1L << square;
        file = Bitboards.FILE_A << column;
        diagonal = Bitboards.ray(square, 1, 1) | Bitboards.ray(square, -1, -1);
        antiDiagonal = Bitboards.ray(square, 1, -1) | Bitboards.ray(square, -1, 1);
        gatherRank = 1L << (56 - 8 * row);
        gatherFile = Bitboards.GATHER_FILE_A >>> column;
        spreadRank = 1L << (8 * row);
        spreadFile = 0x0002040810204081L << column;
        everyRank = Bitboards.FILE_A;
        placeOnFile = row * LINE_STATES;
        placeAcross = column * LINE_STATES;
    }

    /** For the square in the low six bits. */
    public static SquareLines of(int square) {
        return ALL[square & 63];
    }

    public long bit() {
        return bit;
    }

    /** The squares that lie behind {@code other}, seen from this one; none unless the two share a line. */
    public long beyond(SquareLines other) {
        return BEYOND[(square * 64 + other.square) & (BEYOND.length - 1)];
    }

    /** What a move here flips, if every square between this one and the mover's {@code discs} is the opponent's. */
    public long flips(long discs) {
        return RUNS[across(discs * gatherRank)] * spreadRank
                | (RUNS[onFile(discs)] * spreadFile & file)
                | (RUNS[across((discs & diagonal) * everyRank)] * everyRank & diagonal)
                | (RUNS[across((discs & antiDiagonal) * everyRank)] * everyRank & antiDiagonal);
    }

    /** How many discs that is. */
    public int countFlips(long discs) {
        return COUNTS[across(discs * gatherRank)]
                + COUNTS[onFile(discs)]
                + COUNTS[across((discs & diagonal) * everyRank)]
                + COUNTS[across((discs & antiDiagonal) * everyRank)];
    }

    private int across(long gathered) {
        return (placeAcross & PLACES) + (int) (gathered >>> 56);
    }

    private int onFile(long discs) {
        return (placeOnFile & PLACES) + (int) (((discs & file) * gatherFile) >>> 56);
    }
}
