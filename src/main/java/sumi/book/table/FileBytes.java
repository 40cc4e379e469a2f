package sumi.book.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file of any size, mapped or in memory. Any thread may read it. */
public final class FileBytes {
    /** A buffer holds less than 2 GB, so a file is mapped in windows, which overlap by the longest slice. */
    private static final long WINDOW = 1 << 30;

    static final int LONGEST_SLICE = 1 << 26;

    private final List<ByteBuffer> windows;
    private final long size;

    private FileBytes(List<ByteBuffer> windows, long size) {
        this.windows = windows;
        this.size = size;
    }

    public static FileBytes of(byte[] bytes) {
        return new FileBytes(List.of(ByteBuffer.wrap(bytes)), bytes.length);
    }

    public static FileBytes map(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return map(channel);
        }
    }

    /** The mapping outlives the channel. */
    static FileBytes map(FileChannel channel) throws IOException {
        long size = channel.size();
        List<ByteBuffer> windows = new ArrayList<>();
        for (long start = 0; start <= size; start += WINDOW) {
            windows.add(
                    channel.map(FileChannel.MapMode.READ_ONLY, start, Math.min(WINDOW + LONGEST_SLICE, size - start)));
        }
        return new FileBytes(windows, size);
    }

    long size() {
        return size;
    }

    /** Little-endian. */
    ByteBuffer slice(long offset, int length) {
        return windows.get((int) (offset / WINDOW))
                .slice((int) (offset % WINDOW), length)
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
