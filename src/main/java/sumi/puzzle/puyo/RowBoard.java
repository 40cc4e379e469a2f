package sumi.puzzle.puyo;

/** A board of up to 64×64 cells as an array. Word r is row r, and its bit c is column c. */
final class RowBoard {
    private RowBoard() {}

    /** A row, which is empty outside the board. */
    static long at(long[] rows, int row) {
        return row >= 0 && row < rows.length ? rows[row] : 0;
    }

    /** The places in this row that are next to any of the cells. */
    static long around(long[] cells, int row) {
        return at(cells, row - 1) | at(cells, row + 1) | cells[row] << 1 | cells[row] >>> 1;
    }
}
