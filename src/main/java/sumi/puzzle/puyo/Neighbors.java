package sumi.puzzle.puyo;

/**
 * Finds the groups of four or more with no search.
 *
 * <p>Each cell of such a group lies in a connected four, which contains a star or a path. The centre of a star has
 * three neighbours; the middle of a path is two adjacent cells with two neighbours each. Either proves a group of
 * four, and the rest of the four is next to it, so one dilation of these cores gives every cell.
 */
final class Neighbors {
    private Neighbors() {}

    static long find(long board) {
        long up = WordBoard.up(board);
        long down = WordBoard.down(board);
        long left = WordBoard.left(board);
        long right = WordBoard.right(board);
        long twos = board & atLeastTwo(up, down, left, right);
        long cores = (board & atLeastThree(up, down, left, right)) | (twos & WordBoard.around(twos));
        return cores | (board & WordBoard.around(cores));
    }

    static long[] find(long[] board) {
        long[] twos = new long[board.length];
        long[] cores = new long[board.length];
        for (int row = 0; row < board.length; row++) {
            long cells = board[row];
            long above = RowBoard.at(board, row - 1);
            long below = RowBoard.at(board, row + 1);
            twos[row] = cells & atLeastTwo(above, below, cells << 1, cells >>> 1);
            cores[row] = cells & atLeastThree(above, below, cells << 1, cells >>> 1);
        }
        for (int row = 0; row < board.length; row++) {
            cores[row] |= twos[row] & RowBoard.around(twos, row);
        }
        long[] found = new long[board.length];
        for (int row = 0; row < board.length; row++) {
            found[row] = cores[row] | (board[row] & RowBoard.around(cores, row));
        }
        return found;
    }

    static Mask find(Mask board) {
        Mask up = board.up();
        Mask down = board.down();
        Mask left = board.left();
        Mask right = board.right();
        Mask twos = board.and(new Mask(
                atLeastTwo(up.low(), down.low(), left.low(), right.low()),
                atLeastTwo(up.high(), down.high(), left.high(), right.high())));
        Mask threes = board.and(new Mask(
                atLeastThree(up.low(), down.low(), left.low(), right.low()),
                atLeastThree(up.high(), down.high(), left.high(), right.high())));
        Mask cores = threes.or(twos.and(twos.around()));
        return cores.or(board.and(cores.around()));
    }

    private static long atLeastTwo(long a, long b, long c, long d) {
        return (a & b) | (c & d) | ((a | b) & (c | d));
    }

    private static long atLeastThree(long a, long b, long c, long d) {
        return (a & b & (c | d)) | (c & d & (a | b));
    }
}
