package sumi.lab.train;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import sumi.io.SealedFormat;

/** Positions, each labelled with a {@link sumi.eval.Score} for its mover. Flat arrays, for they come by the million. */
final class Samples {
    private static final SealedFormat FORMAT = new SealedFormat("SUMIDATA", 1, "training data");
    private static final int SAMPLE_BYTES = 2 * Long.BYTES + Short.BYTES;

    private long[] boards = new long[0];
    private short[] labels = new short[0];
    private int size;

    static Samples read(Path path) {
        ByteBuffer content = FORMAT.read(path);
        if (content.remaining() % SAMPLE_BYTES != 0) {
            throw FORMAT.damaged(path.toString());
        }
        Samples samples = new Samples();
        samples.size = content.remaining() / SAMPLE_BYTES;
        samples.resize(samples.size);
        content.asLongBuffer().get(samples.boards);
        content.position(samples.boards.length * Long.BYTES).asShortBuffer().get(samples.labels);
        return samples;
    }

    void write(Path path) {
        ByteBuffer content = SealedFormat.allocate(size * SAMPLE_BYTES);
        content.asLongBuffer().put(boards, 0, 2 * size);
        content.position(2 * size * Long.BYTES).asShortBuffer().put(labels, 0, size);
        FORMAT.write(path, content.position(content.limit()));
    }

    void add(long player, long opponent, int label) {
        if (size == labels.length) {
            resize(2 * size + 64);
        }
        boards[2 * size] = player;
        boards[2 * size + 1] = opponent;
        labels[size++] = (short) label;
    }

    int size() {
        return size;
    }

    long player(int index) {
        return boards[2 * index];
    }

    long opponent(int index) {
        return boards[2 * index + 1];
    }

    int label(int index) {
        return labels[index];
    }

    private void resize(int capacity) {
        boards = Arrays.copyOf(boards, 2 * capacity);
        labels = Arrays.copyOf(labels, capacity);
    }
}
