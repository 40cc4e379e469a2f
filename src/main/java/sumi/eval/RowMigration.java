package sumi.eval;

import java.nio.ByteBuffer;
import sumi.board.Symmetry;

/**
 * Turns the distinct rows of version 1 of a weights file or a checkpoint into those of version 2, which give the same scores.
 *
 * <p>Version 1 has one row for both directions of the long diagonal. It lacks the last two blocks, for the inner 3x3 shape
 * and the moves on an edge, which become zeros.
 */
public final class RowMigration {
    public static final int OLD_ROWS = 174_967;
    public static final int ROWS = 221_309;

    private static final int FIRST_DIAGONAL_ROW = 169_999;

    private RowMigration() {}

    /** Takes {@link #OLD_ROWS} rows from {@code old}, and puts {@link #ROWS} in an unused buffer. */
    public static void copy(ByteBuffer old, ByteBuffer migrated, int rowBytes) {
        int end = migrated.position() + ROWS * rowBytes;
        ByteBuffer rows = old.slice(old.position(), OLD_ROWS * rowBytes);
        old.position(old.position() + rows.limit());

        int[] reversed = Shape.DIAGONAL_8.images(Symmetry.HALF_TURN, 3);
        int next = FIRST_DIAGONAL_ROW;
        migrated.put(rows.slice(0, next * rowBytes));
        int[] sources = new int[reversed.length];
        for (int row = 0; row < sources.length; row++) {
            sources[row] = reversed[row] < row ? sources[reversed[row]] : next++;
            migrated.put(rows.slice(sources[row] * rowBytes, rowBytes));
        }
        migrated.put(rows.position(next * rowBytes)).position(end);
    }
}
