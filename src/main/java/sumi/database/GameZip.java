package sumi.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import sumi.game.GameInfo;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.render.Numbers;

/** A zip of game files, read in place. */
final class GameZip implements AutoCloseable {
    private static final long MOST_BYTES = 4L << 30;

    /** Games shrink to a tenth or so. A large zip that claims far more holds something else. */
    private static final long MOST_SHRINKAGE = 200;

    private static final long BYTES_AT_ANY_SHRINKAGE = 64 << 20;

    /** What a name is written in unless its entry says UTF-8. */
    private static final Charset DOS = Charset.forName("IBM437");

    private static final byte[] SIGNATURE = {'P', 'K', 3, 4};

    private final Path path;
    private final ZipFile zip;

    private GameZip(Path path, ZipFile zip) {
        this.path = path;
        this.zip = zip;
    }

    static boolean recognizes(Input input) {
        return Arrays.equals(input.peek(SIGNATURE.length), SIGNATURE);
    }

    /** Refuses a zip that is too large before anything is unpacked. */
    static GameZip open(Path path) {
        try {
            ZipFile zip = new ZipFile(path.toFile(), DOS);
            double unpacked = zip.stream().mapToDouble(ZipEntry::getSize).sum();
            if (unpacked > Math.clamp(Files.size(path) * MOST_SHRINKAGE, BYTES_AT_ANY_SHRINKAGE, MOST_BYTES)) {
                zip.close();
                throw new BadInputException(path + " unpacks to " + Numbers.grouped((long) unpacked >> 20)
                        + " MiB; the limit is " + (MOST_BYTES >> 30) + " GiB, and " + MOST_SHRINKAGE
                        + " times the zip's own size");
            }
            return new GameZip(path, zip);
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    /** The names of its files, with their folders, in order. */
    List<String> names() {
        return zip.stream()
                .filter(entry -> !entry.isDirectory())
                .map(ZipEntry::getName)
                .sorted()
                .toList();
    }

    /** A file's neighbours are those in its folder of the zip, and then those beside the zip. */
    Input read(String name) {
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        String place = GameInfo.oneLine(path + "/" + name);
        ZipEntry entry = zip.getEntry(name);
        try {
            return Input.packed(
                    place,
                    new CheckedEntry(zip.getInputStream(entry), entry),
                    other -> zip.getEntry(folder + other) == null
                            ? Input.openBeside(path, other)
                            : Optional.of(read(folder + other)));
        } catch (IOException e) {
            throw FileErrors.reading(place, e);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    /** Holds an entry to its declared size and checksum, which {@link ZipFile} does not. */
    private static final class CheckedEntry extends CheckedInputStream {
        private final ZipEntry entry;
        private long delivered;

        CheckedEntry(InputStream stream, ZipEntry entry) {
            super(stream, new CRC32());
            this.entry = entry;
        }

        /** The only way that {@link Input} reads. */
        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = super.read(bytes, offset, length);
            delivered += Math.max(0, count);
            if (delivered > entry.getSize()
                    || (delivered == entry.getSize() && getChecksum().getValue() != entry.getCrc())) {
                throw new ZipException("the zip is damaged");
            }
            return count;
        }
    }
}
