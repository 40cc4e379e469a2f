package sumi.lab.train;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import sumi.eval.Features;
import sumi.eval.Network;
import sumi.eval.RowMigration;
import sumi.io.SealedFormat;

/** The unrounded model after some whole rounds. */
record Checkpoint(int rounds, Model model) {
    private static final SealedFormat FORMAT = new SealedFormat("SUMICKPT", 2, "training checkpoint");
    private static final int ROW_BYTES = Network.WIDTH * Float.BYTES;

    static Checkpoint read(Path path) {
        SealedFormat.Content file = FORMAT.readSince(1, path);
        Model model = new Model();
        int missingRows = file.version() == 1 ? Features.DISTINCT_ROWS - RowMigration.OLD_ROWS : 0;
        if (file.bytes().remaining() + missingRows * (ROW_BYTES + Float.BYTES) != bytes(model)) {
            throw FORMAT.damaged(path.toString());
        }
        ByteBuffer content = missingRows == 0 ? file.bytes() : migrate(file.bytes(), bytes(model));
        int rounds = content.getInt();
        model.state().forEach(content.asFloatBuffer()::get);
        // Only a row that the migration added has no learning rate yet.
        for (int row = 0; row < model.rateScales.length; row++) {
            model.rateScales[row] = model.rateScales[row] == 0 ? 1 : model.rateScales[row];
        }
        return new Checkpoint(rounds, model);
    }

    void write(Path path) {
        ByteBuffer content = SealedFormat.allocate(bytes(model)).putInt(rounds);
        model.state().forEach(content.asFloatBuffer()::put);
        FORMAT.write(path, content.position(content.limit()));
    }

    private static ByteBuffer migrate(ByteBuffer old, int bytes) {
        int firstRow = Integer.BYTES + Model.PADDING * Float.BYTES;
        ByteBuffer migrated = SealedFormat.allocate(bytes).put(old.slice(0, firstRow));
        RowMigration.copy(old.position(firstRow), migrated, ROW_BYTES);
        RowMigration.copy(old, migrated, Float.BYTES);
        return migrated.put(old).flip();
    }

    private static int bytes(Model model) {
        return Integer.BYTES
                + Float.BYTES
                        * model.state().stream().mapToInt(array -> array.length).sum();
    }
}
