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

    /**
     * The same on a field, for all colours at once: only a cell of the same colour counts as a neighbour.
     *
     * @param up the cells that have such a neighbour above
     * @param right the cells that have one to the right
     */
    static Mask find(Mask up, Mask right) {
        long upLow = up.low();
        long upHigh = up.high();
        long rightLow = right.low();
        long rightHigh = right.high();
        long leftLow = Mask.right(rightLow, 0);
        long leftHigh = Mask.right(rightHigh, rightLow);
        long twosLow = atLeastTwo(upLow, upLow << 1, leftLow, rightLow);
        long twosHigh = atLeastTwo(upHigh, upHigh << 1, leftHigh, rightHigh);
        long coresLow = atLeastThree(upLow, upLow << 1, leftLow, rightLow)
                | (twosLow & joinedTo(twosLow, 0, twosHigh, upLow, leftLow, rightLow));
        long coresHigh = atLeastThree(upHigh, upHigh << 1, leftHigh, rightHigh)
                | (twosHigh & joinedTo(twosHigh, twosLow, 0, upHigh, leftHigh, rightHigh));
        return new Mask(
                coresLow | joinedTo(coresLow, 0, coresHigh, upLow, leftLow, rightLow),
                coresHigh | joinedTo(coresHigh, coresLow, 0, upHigh, leftHigh, rightHigh));
    }

    /** The places, taken or empty, that are next to two or more of these cells. */
    static Mask nextToTwo(Mask cells) {
        long low = cells.low();
        long high = cells.high();
        return new Mask(
                atLeastTwo(low << 1, low >>> 1, Mask.left(low, high), Mask.right(low, 0)),
                atLeastTwo(high << 1, high >>> 1, Mask.left(high, 0), Mask.right(high, low)));
    }

    /** In one word of a field, the same-coloured neighbours of some cells, which go on in the words beside it. */
    private static long joinedTo(long cells, long before, long after, long up, long left, long right) {
        long vertical = (cells & up) << 1 | (cells >>> 1 & up);
        return vertical | (Mask.right(cells, before) & left) | (Mask.left(cells, after) & right);
    }

    private static long atLeastTwo(long a, long b, long c, long d) {
        return (a & b) | (c & d) | ((a | b) & (c | d));
    }

    private static long atLeastThree(long a, long b, long c, long d) {
        return (a & b & (c | d)) | (c & d & (a | b));
    }
}
