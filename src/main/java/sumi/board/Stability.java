package sumi.board;

import static sumi.board.Bitboards.fileA;

/** Finds discs that no play can ever flip. It finds most of them, and never a wrong one. */
public final class Stability {
    /** The discs of either colour that stay put on an edge, by one side's discs and the other's. */
    private static final byte[] EDGES = new byte[256 * 256];

    private static final long[] BYTE_TO_FILE = new long[256];

    static {
        for (int bits = 0; bits < 256; bits++) {
            BYTE_TO_FILE[bits] = Symmetry.DIAGONAL.apply(bits);
        }
        // Fuller edges first, since each edge builds on those that one more disc leads to.
        Kernel rules = new ScalarKernel();
        for (int taken = 255; taken >= 0; taken--) {
            for (int own = taken; own > 0; own = (own - 1) & taken) {
                EDGES[own << 8 | (taken ^ own)] = (byte) survivors(rules, own, taken ^ own);
            }
            EDGES[taken] = (byte) survivors(rules, 0, taken);
        }
    }

    private Stability() {}

    /** The stable discs among {@code own}. */
    public static long stableDiscs(long own, long other) {
        long taken = own | other;
        long fullRanks = fullRanks(taken);
        long fullFiles = fullFiles(taken);
        long fullDiagonals = fullDiagonals(taken);
        long fullAntiDiagonals = fullAntiDiagonals(taken);
        long candidates = own & ~Bitboards.EDGES;
        long stable = stableOnEdges(own, other) & own;
        long before;
        // A disc is safe along a line that is full, or on which it touches a stable disc of its colour.
        do {
            before = stable;
            stable |= candidates
                    & (fullRanks | stable << 1 | stable >>> 1)
                    & (fullFiles | stable << 8 | stable >>> 8)
                    & (fullDiagonals | stable << 9 | stable >>> 9)
                    & (fullAntiDiagonals | stable << 7 | stable >>> 7);
        } while (stable != before);
        return stable;
    }

    private static long stableOnEdges(long own, long other) {
        return edge((int) own, (int) other)
                | (long) edge((int) (own >>> 56), (int) (other >>> 56)) << 56
                | BYTE_TO_FILE[edge(fileA(own), fileA(other))]
                | BYTE_TO_FILE[edge(fileA(own >>> 7), fileA(other >>> 7))] << 7;
    }

    private static int edge(int own, int other) {
        return EDGES[(own & 0xFF) << 8 | (other & 0xFF)] & 0xFF;
    }

    /** Either side may come to play on any empty square of an edge, by flipping along another line. */
    private static int survivors(Kernel rules, int own, int other) {
        int survivors = own | other;
        for (int empty = ~survivors & 0xFF; empty != 0 && survivors != 0; empty &= empty - 1) {
            int square = Integer.numberOfTrailingZeros(empty);
            int won = (int) rules.flips(square, own, other);
            int lost = (int) rules.flips(square, other, own);
            survivors &= ~won & edge(own | won | 1 << square, other ^ won);
            survivors &= ~lost & edge(own ^ lost, other | lost | 1 << square);
        }
        return survivors;
    }

    private static long fullRanks(long taken) {
        long full = taken & taken >>> 4;
        full &= full >>> 2;
        full &= full >>> 1;
        return (full & Bitboards.FILE_A) * 0xFF;
    }

    private static long fullFiles(long taken) {
        long full = taken & Long.rotateLeft(taken, 32);
        full &= Long.rotateLeft(full, 16);
        return full & Long.rotateLeft(full, 8);
    }

    /** Spreads each empty square along its diagonal, by 1, 2 and 4 steps; the masks stop it at the board's side. */
    private static long fullDiagonals(long taken) {
        long open = ~taken;
        open |= (open << 9 & 0xFEFEFEFEFEFEFEFEL) | (open >>> 9 & 0x7F7F7F7F7F7F7F7FL);
        open |= (open << 18 & 0xFCFCFCFCFCFCFCFCL) | (open >>> 18 & 0x3F3F3F3F3F3F3F3FL);
        open |= (open << 36 & 0xF0F0F0F0F0F0F0F0L) | (open >>> 36 & 0x0F0F0F0F0F0F0F0FL);
        return ~open;
    }

    private static long fullAntiDiagonals(long taken) {
        return Long.reverseBytes(fullDiagonals(Long.reverseBytes(taken)));
    }
}
