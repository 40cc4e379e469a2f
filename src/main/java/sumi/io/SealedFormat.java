package sumi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * A binary format of ours: an eight-letter tag, then the version, the content's length and its CRC-32C as little-endian
 * 32-bit numbers, then the content.
 *
 * @param description what users call such a file
 */
public record SealedFormat(String tag, int version, String description) {
    private static final int TAG_BYTES = 8;
    private static final int HEADER_BYTES = TAG_BYTES + 3 * Integer.BYTES;

    /** A buffer to fill with content and hand to {@link #write}. */
    public static ByteBuffer allocate(int contentBytes) {
        return ByteBuffer.allocate(contentBytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static int checksum(ByteBuffer content) {
        CRC32C checksum = new CRC32C();
        checksum.update(content.duplicate());
        return (int) checksum.getValue();
    }

    /** Writes, atomically, all that has been put into {@code filled}. */
    public void write(Path path, ByteBuffer filled) {
        ByteBuffer content = filled.duplicate().flip();
        ByteBuffer header = allocate(HEADER_BYTES)
                .put(tagBytes())
                .putInt(version)
                .putInt(content.remaining())
                .putInt(checksum(content));
        AtomicFile.write(path, out -> {
            WritableByteChannel channel = Channels.newChannel(out);
            channel.write(header.flip());
            channel.write(content);
        });
    }

    /** The content of a file, once it has proved whole. */
    public ByteBuffer read(Path path) {
        return readSince(version, path, SealedInput::finish);
    }

    /** Hands the content as a stream to a reader that can migrate every version from {@code oldest} on. */
    public <T> T readSince(int oldest, Path path, Function<SealedInput, T> reader) {
        try (var in = Files.newInputStream(path)) {
            return reader.apply(open(oldest, path.toString(), in));
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    /** Reads the header. */
    public SealedInput open(int oldest, String name, InputStream in) throws IOException {
        byte[] start = in.readNBytes(HEADER_BYTES);
        if (start.length < TAG_BYTES || !Arrays.equals(start, 0, TAG_BYTES, tagBytes(), 0, TAG_BYTES)) {
            throw new BadInputException(name + ": not a Sumi " + description + " file");
        }
        if (start.length < HEADER_BYTES) {
            throw fault(name, "is truncated");
        }
        ByteBuffer header =
                ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).position(TAG_BYTES);
        int foundVersion = header.getInt();
        if (foundVersion > version) {
            throw fault(name, "has version " + foundVersion + ", newer than this Sumi reads (" + version + ")");
        }
        int length = header.getInt();
        if (foundVersion < oldest || length < 0) {
            throw damaged(name);
        }
        return new SealedInput(this, name, in, foundVersion, length, header.getInt());
    }

    public BadInputException damaged(String name) {
        return fault(name, "is damaged");
    }

    BadInputException fault(String name, String problem) {
        return new BadInputException(name + ": the " + description + " file " + problem);
    }

    private byte[] tagBytes() {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }
}
