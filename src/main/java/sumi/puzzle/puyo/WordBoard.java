package sumi.puzzle.puyo;

/** An 8×8 board in one word. Byte r is row r, and bit c of that byte is column c. */
final class WordBoard {
    static final int SIDE = 8;

    private static final long FIRST_COLUMN = 0x0101_0101_0101_0101L;
    private static final long LAST_COLUMN = FIRST_COLUMN << (SIDE - 1);

    private WordBoard() {}

    static long pack(long[] rows) {
        long board = 0;
        for (int row = 0; row < rows.length; row++) {
            board |= rows[row] << (row * SIDE);
        }
        return board;
    }

    static long[] unpack(long board) {
        long[] rows = new long[SIDE];
        for (int row = 0; row < SIDE; row++) {
            rows[row] = (board >>> (row * SIDE)) & 0xFF;
        }
        return rows;
    }

    static long up(long cells) {
        return cells >>> SIDE;
    }

    static long down(long cells) {
        return cells << SIDE;
    }

    static long left(long cells) {
        return (cells >>> 1) & ~LAST_COLUMN;
    }

    static long right(long cells) {
        return (cells << 1) & ~FIRST_COLUMN;
    }

    /** The cells next to any of these. */
    static long around(long cells) {
        return up(cells) | down(cells) | left(cells) | right(cells);
    }
}
