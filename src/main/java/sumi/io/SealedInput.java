package sumi.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** The content of a {@link SealedFormat} file as it is read, for one that is too large to hold in memory twice. */
public final class SealedInput {
    private final SealedFormat format;
    private final String name;
    private final CheckedInputStream in;
    private final int version;
    private final int length;
    private final int checksum;
    private int done;

    SealedInput(SealedFormat format, String name, InputStream in, int version, int length, int checksum) {
        this.format = format;
        this.name = name;
        this.in = new CheckedInputStream(in, new CRC32C());
        this.version = version;
        this.length = length;
        this.checksum = checksum;
    }

    /** Content of the current version that is in memory already. */
    public static SealedInput of(SealedFormat format, String name, ByteBuffer content) {
        InputStream in = new ByteArrayInputStream(
                content.array(), content.arrayOffset() + content.position(), content.remaining());
        return new SealedInput(format, name, in, format.version(), content.remaining(), SealedFormat.checksum(content));
    }

    /** The same file, with content that a migration has made. */
    public SealedInput migratedTo(ByteBuffer content) {
        return of(format, name, content);
    }

    public int version() {
        return version;
    }

    /** As the header gives it. */
    public int checksum() {
        return checksum;
    }

    public int remaining() {
        return length - done;
    }

    public ByteBuffer read(int count) {
        try {
            // The array grows as bytes arrive, so a damaged length cannot claim gigabytes.
            byte[] bytes = in.readNBytes(requireLeft(count));
            advance(bytes.length, count);
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    public void readInto(byte[] target, int offset, int count) {
        try {
            advance(in.readNBytes(target, offset, requireLeft(count)), count);
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
    }

    /** Reads what is left. Nothing that was read may be trusted before this has found the file whole. */
    public ByteBuffer finish() {
        ByteBuffer rest = read(remaining());
        try {
            if ((int) in.getChecksum().getValue() != checksum || in.read() >= 0) {
                throw damaged();
            }
        } catch (IOException e) {
            throw FileErrors.reading(name, e);
        }
        return rest;
    }

    public BadInputException damaged() {
        return format.damaged(name);
    }

    private int requireLeft(int count) {
        if (count > remaining()) {
            throw damaged();
        }
        return count;
    }

    private void advance(int found, int wanted) {
        done += found;
        if (found < wanted) {
            throw format.fault(name, "is truncated: " + done + " of its " + length + " bytes are there");
        }
    }
}
