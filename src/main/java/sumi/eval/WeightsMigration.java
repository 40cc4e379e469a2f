package sumi.eval;

import java.nio.ByteBuffer;
import sumi.io.SealedFormat;
import sumi.io.SealedInput;

/** Turns the content of an older weights file into today's, which gives the same scores. */
final class WeightsMigration {
    private WeightsMigration() {}

    /** Versions 1 and 2 name no dimensions, and have the smallest. */
    static SealedInput toCurrent(SealedInput file) {
        if (file.version() == WeightsFile.FORMAT.version()) {
            return file;
        }
        ByteBuffer old = file.finish();
        // A file that is too short for its rows is passed on, to be refused for its length.
        boolean lacksRows = file.version() == 1 && old.remaining() >= RowMigration.OLD_ROWS * Block.WIDTH;
        int added = lacksRows ? (RowMigration.ROWS - RowMigration.OLD_ROWS) * Block.WIDTH : 0;
        ByteBuffer migrated = SealedFormat.allocate(Dimensions.BYTES + added + old.remaining());
        Dimensions.SMALLEST.write(migrated);
        if (lacksRows) {
            RowMigration.copy(old, migrated, Block.WIDTH);
        }
        return file.migratedTo(migrated.put(old).flip());
    }
}
