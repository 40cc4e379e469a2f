package sumi.puzzle.puyo;

/** The plain method, against which the others are checked: a recursive search from each cell not yet seen. */
final class DepthFirst {
    private final long[] board;
    private final long[] seen;

    /** The group being searched, each cell as row × 64 + column. */
    private final int[] group;

    private int size;

    private DepthFirst(long[] board) {
        this.board = board;
        this.seen = new long[board.length];
        int cells = 0;
        for (long row : board) {
            cells += Long.bitCount(row);
        }
        this.group = new int[cells];
    }

    static long find(long board, int min) {
        return WordBoard.pack(find(WordBoard.unpack(board), WordBoard.SIDE, min));
    }

    static long[] find(long[] board, int min) {
        return find(board, Long.SIZE, min);
    }

    private static long[] find(long[] board, int columns, int min) {
        DepthFirst search = new DepthFirst(board);
        long[] found = new long[board.length];
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < columns; column++) {
                search.size = 0;
                search.visit(row, column);
                if (search.size >= min) {
                    search.addGroupTo(found);
                }
            }
        }
        return found;
    }

    private void visit(int row, int column) {
        if (row < 0 || row >= board.length || column < 0 || column >= Long.SIZE) {
            return;
        }
        long cell = 1L << column;
        if ((board[row] & ~seen[row] & cell) == 0) {
            return;
        }
        seen[row] |= cell;
        group[size++] = row * Long.SIZE + column;
        visit(row - 1, column);
        visit(row + 1, column);
        visit(row, column - 1);
        visit(row, column + 1);
    }

    private void addGroupTo(long[] found) {
        for (int i = 0; i < size; i++) {
            found[group[i] / Long.SIZE] |= 1L << (group[i] % Long.SIZE);
        }
    }
}
