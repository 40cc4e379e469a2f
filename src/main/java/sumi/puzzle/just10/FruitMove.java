package sumi.puzzle.just10;

/** A move packed into an int, a byte an edge. It acts on a position: a word a row, with a bit for each cell left. */
final class FruitMove {
    private FruitMove() {}

    static int of(int top, int left, int bottom, int right) {
        return top << 24 | left << 16 | bottom << 8 | right;
    }

    static int top(int move) {
        return move >>> 24;
    }

    static int bottom(int move) {
        return move >>> 8 & 0xFF;
    }

    /** A bit for each of the move's columns. */
    static long columns(int move) {
        return (2L << right(move)) - (1L << left(move));
    }

    static void play(int move, long[] position) {
        long columns = columns(move);
        for (int row = top(move); row <= bottom(move); row++) {
            position[row] &= ~columns;
        }
    }

    static Rectangle toRectangle(int move) {
        return new Rectangle(top(move), left(move), bottom(move), right(move));
    }

    private static int left(int move) {
        return move >>> 16 & 0xFF;
    }

    private static int right(int move) {
        return move & 0xFF;
    }
}
