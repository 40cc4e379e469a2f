package sumi.lab.train;

import java.nio.ByteBuffer;
import sumi.eval.Block;
import sumi.eval.Dimensions;
import sumi.eval.RowMigration;
import sumi.io.SealedFormat;
import sumi.io.SealedInput;

/**
 * Turns the content of an older checkpoint into today's. Versions 1 and 2 name no dimensions, and have the smallest. After
 * the rows they keep a learning rate for each, which a fit now works out for itself.
 */
final class CheckpointMigration {
    private static final int ROW_BYTES = Block.WIDTH * Float.BYTES;

    /** The number of rounds, and the rows' padding. */
    private static final int BYTES_BEFORE_ROWS = Integer.BYTES + FloatBlock.offset(0) * Float.BYTES;

    private CheckpointMigration() {}

    static ByteBuffer toCurrent(SealedInput file) {
        ByteBuffer old = file.finish();
        if (file.version() == Checkpoint.FORMAT.version()) {
            return old;
        }
        int rows = file.version() == 1 ? RowMigration.OLD_ROWS : RowMigration.ROWS;
        int rest = BYTES_BEFORE_ROWS + rows * (ROW_BYTES + Float.BYTES);
        if (old.limit() < rest) {
            throw file.damaged();
        }
        ByteBuffer migrated = SealedFormat.allocate(
                Dimensions.BYTES + BYTES_BEFORE_ROWS + RowMigration.ROWS * ROW_BYTES + old.limit() - rest);
        Dimensions.SMALLEST.write(migrated);
        migrated.put(old.slice(0, BYTES_BEFORE_ROWS));
        if (file.version() == 1) {
            RowMigration.copy(old.position(BYTES_BEFORE_ROWS), migrated, ROW_BYTES);
        } else {
            migrated.put(old.slice(BYTES_BEFORE_ROWS, rows * ROW_BYTES));
        }
        return migrated.put(old.position(rest)).flip();
    }
}
