package sumi.eval;

import java.nio.ByteBuffer;
import sumi.board.Symmetry;

/**
 * Turns the distinct rows of version 1 of a weights file or a checkpoint into today's, which give the same scores.
 *
 * <p>Version 1 has one row for both directions of the long diagonal. It lacks the last two blocks, for the inner 3x3 shape
 * and the moves on an edge, which become zeros.
 */
public final class RowMigration {
    public static final int OLD_ROWS = 174_967;

    private RowMigration() {}

    /** Takes {@link #OLD_ROWS} rows from {@code old}, and puts {@link Features#DISTINCT_ROWS} in an unused buffer. */
    public static void copy(ByteBuffer old, ByteBuffer migrated, int rowBytes) {
        int end = migrated.position() + Features.DISTINCT_ROWS * rowBytes;
        ByteBuffer rows = old.slice(old.position(), OLD_ROWS * rowBytes);
        old.position(old.position() + rows.limit());

        int[] reversed = Shape.DIAGONAL_8.images(Symmetry.HALF_TURN, 3);
        int input = Features.input(Features.CORNERS, Features.CORNER_SHAPES.indexOf(Shape.DIAGONAL_8));
        int next = Features.SHARED[Features.row(Features.CENTRES[input]) - reversed.length / 2];
        migrated.put(rows.slice(0, next * rowBytes));
        int[] sources = new int[reversed.length];
        for (int row = 0; row < sources.length; row++) {
            sources[row] = reversed[row] < row ? sources[reversed[row]] : next++;
            migrated.put(rows.slice(sources[row] * rowBytes, rowBytes));
        }
        migrated.put(rows.position(next * rowBytes)).position(end);
    }
}
