package sumi.puzzle.puyo;

import java.util.Arrays;
import java.util.function.Consumer;

/** Grows each group from one cell, a whole front at a time, and then counts its bits. */
final class Flood {
    private Flood() {}

    static long find(long board, int min) {
        long found = 0;
        for (long rest = board; rest != 0; ) {
            long group = 0;
            for (long front = Long.lowestOneBit(rest); front != 0; front = WordBoard.around(front) & rest) {
                group |= front;
                rest &= ~front;
            }
            found |= Long.bitCount(group) >= min ? group : 0;
        }
        return found;
    }

    static long[] find(long[] board, int min) {
        long[] found = new long[board.length];
        forEachGroup(board, group -> {
            if (group.size() >= min) {
                for (int row = group.top; row <= group.bottom; row++) {
                    found[row] |= group.rows[row];
                }
            }
        });
        return found;
    }

    /** Visits the groups in the reading order of their first cells. A region is valid only during its visit. */
    static void forEachGroup(long[] board, Consumer<Region> visitor) {
        long[] rest = board.clone();
        Region group = new Region(board.length);
        for (int row = 0; row < rest.length; row++) {
            while (rest[row] != 0) {
                group.takeFrom(rest, row);
                visitor.accept(group);
            }
        }
    }

    /** One group. It knows which rows it spans, so that a small group costs little on a large board. */
    static final class Region {
        final long[] rows;
        int top;
        int bottom;

        private Region(int height) {
            rows = new long[height];
        }

        /** Becomes the group of the first cell of {@code rest}, which is in this row, and removes it from there. */
        private void takeFrom(long[] rest, int firstRow) {
            Arrays.fill(rows, top, bottom + 1, 0);
            top = firstRow;
            bottom = firstRow;
            rows[top] = Long.lowestOneBit(rest[top]);
            rest[top] ^= rows[top];
            for (boolean grew = true; grew; ) {
                grew = false;
                for (int row = top; row <= bottom + 1 && row < rest.length; row++) {
                    long front = RowBoard.around(rows, row) & rest[row];
                    if (front != 0) {
                        rows[row] |= front;
                        rest[row] ^= front;
                        bottom = Math.max(bottom, row);
                        grew = true;
                    }
                }
            }
        }

        private int size() {
            int size = 0;
            for (int row = top; row <= bottom; row++) {
                size += Long.bitCount(rows[row]);
            }
            return size;
        }
    }
}
