package sumi.lab.train;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.stream.Stream;
import sumi.eval.Dimensions;
import sumi.eval.RowLayout;
import sumi.io.SealedFormat;
import sumi.io.SealedInput;

/** The unrounded model after some whole rounds. */
record Checkpoint(int rounds, Model model) {
    static final SealedFormat FORMAT = new SealedFormat("SUMICKPT", 3, "training checkpoint");

    static Checkpoint read(Path path) {
        return FORMAT.readSince(1, path, Checkpoint::parse);
    }

    private static Checkpoint parse(SealedInput file) {
        ByteBuffer content = CheckpointMigration.toCurrent(file);
        Dimensions dimensions = Dimensions.read(content).orElseThrow(file::damaged);
        Model model = Model.empty(new RowLayout(dimensions));
        if (content.limit() != bytes(model)) {
            throw file.damaged();
        }
        int rounds = content.getInt();
        FloatBuffer floats = content.asFloatBuffer();
        arrays(model).forEach(floats::get);
        return new Checkpoint(rounds, model);
    }

    void write(Path path) {
        ByteBuffer content = SealedFormat.allocate(bytes(model));
        model.layout().dimensions().write(content);
        arrays(model).forEach(content.putInt(rounds).asFloatBuffer()::put);
        FORMAT.write(path, content.position(content.limit()));
    }

    private static Stream<float[]> arrays(Model model) {
        return model.blocks().stream().flatMap(block -> block.arrays().stream());
    }

    private static int bytes(Model model) {
        return Dimensions.BYTES
                + Integer.BYTES
                + Float.BYTES * arrays(model).mapToInt(array -> array.length).sum();
    }
}
