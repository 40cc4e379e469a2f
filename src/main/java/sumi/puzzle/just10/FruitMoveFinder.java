package sumi.puzzle.just10;

import java.util.Arrays;
import sumi.puzzle.grid.Grid;

/** Lists a position's moves. Rectangles that clear the same cells are one move: the smallest of them. */
final class FruitMoveFinder {
    private static final int TARGET = 10;

    private final int[][] digits;

    /** The column sums of the strip at hand. A sum over the target is stored as the target plus one. */
    private final int[] strip;

    private int[] moves = new int[64];
    private int count;

    FruitMoveFinder(Grid board) {
        digits = new int[board.rows()][board.columns()];
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                digits[row][column] = (int) board.at(row, column);
            }
        }
        strip = new int[board.columns()];
    }

    /** Returns the number of moves, which {@link #move} gives until the next call. */
    int find(long[] position) {
        count = 0;
        for (int top = 0; top < position.length; top++) {
            if (position[top] != 0) {
                findFrom(top, position);
            }
        }
        return count;
    }

    int move(int index) {
        return moves[index];
    }

    private void findFrom(int top, long[] position) {
        Arrays.fill(strip, 0);
        long columns = 0;
        long overfull = 0;
        for (int bottom = top; bottom < position.length && (position[top] & ~overfull) != 0; bottom++) {
            long cells = position[bottom];
            if (cells != 0) {
                columns |= cells;
                overfull |= addRow(digits[bottom], cells);
                for (long rights = rightEdges(columns); rights != 0; rights &= rights - 1) {
                    addIfSmallest(top, bottom, Long.numberOfTrailingZeros(rights), position);
                }
            }
        }
    }

    /** Returns the columns of these cells that are over the target. */
    private long addRow(int[] row, long cells) {
        long overfull = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            strip[column] = Math.min(strip[column] + row[column], TARGET + 1);
            overfull |= (long) ((TARGET - strip[column]) >>> 31) << column;
        }
        return overfull;
    }

    /** The columns where a run that adds up to the target ends. A sliding window would mispredict at every step. */
    private long rightEdges(long columns) {
        long edges = 0;
        // Bit s is set when some run that ends at the current column adds up to s.
        int sums = 0;
        for (long rest = columns; rest != 0; rest &= rest - 1) {
            int column = Long.numberOfTrailingZeros(rest);
            sums = (sums | 1) << strip[column];
            edges |= (long) (sums >> TARGET & 1) << column;
        }
        return edges;
    }

    private void addIfSmallest(int top, int bottom, int right, long[] position) {
        int left = right;
        for (int sum = strip[right]; sum < TARGET; sum += strip[left]) {
            left--;
        }
        int move = FruitMove.of(top, left, bottom, right);
        long columns = FruitMove.columns(move);
        if ((position[top] & columns) != 0 && (position[bottom] & columns) != 0) {
            if (count == moves.length) {
                moves = Arrays.copyOf(moves, 2 * count);
            }
            moves[count++] = move;
        }
    }
}
