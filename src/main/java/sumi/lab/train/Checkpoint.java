package sumi.lab.train;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import sumi.io.SealedFormat;

/** The unrounded model after some whole rounds. */
record Checkpoint(int rounds, Model model) {
    private static final SealedFormat FORMAT = new SealedFormat("SUMICKPT", 1, "training checkpoint");

    static Checkpoint read(Path path) {
        ByteBuffer content = FORMAT.read(path);
        Model model = new Model();
        if (content.remaining() != bytes(model)) {
            throw FORMAT.damaged(path.toString());
        }
        int rounds = content.getInt();
        model.state().forEach(content.asFloatBuffer()::get);
        return new Checkpoint(rounds, model);
    }

    void write(Path path) {
        ByteBuffer content = SealedFormat.allocate(bytes(model)).putInt(rounds);
        model.state().forEach(content.asFloatBuffer()::put);
        FORMAT.write(path, content.position(content.limit()));
    }

    private static int bytes(Model model) {
        return Integer.BYTES
                + Float.BYTES
                        * model.state().stream().mapToInt(array -> array.length).sum();
    }
}
