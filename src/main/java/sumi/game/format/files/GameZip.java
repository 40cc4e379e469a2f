package sumi.game.format.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.render.Numbers;

/** A zip of game files, read in place. */
final class GameZip implements AutoCloseable {
    /** Twice the WTHOR base, were it a game to a file. */
    private static final int MOST_ENTRIES = 250_000;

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
        // A pipe may so far hold less than the signature.
        return Arrays.equals(input.peek(1), new byte[] {SIGNATURE[0]})
                && Arrays.equals(input.peek(SIGNATURE.length), SIGNATURE);
    }

    static boolean isAt(Path file) {
        try (Input input = Input.open(file)) {
            return recognizes(input);
        }
    }

    /** Refuses a zip that is past a limit before anything is unpacked. */
    static GameZip open(Path path) {
        try {
            ZipFile zip = new ZipFile(path.toFile(), DOS);
            Optional<String> objection = objection(zip, Files.size(path));
            if (objection.isPresent()) {
                zip.close();
                throw new BadInputException(path + " " + objection.get());
            }
            return new GameZip(path, zip);
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        } catch (OutOfMemoryError _) {
            // ZipFile loads the whole list before it tells its length.
            throw new BadInputException(
                    path + " lists more entries than fit in memory; the limit is " + Numbers.grouped(MOST_ENTRIES));
        }
    }

    private static Optional<String> objection(ZipFile zip, long size) {
        if (zip.size() > MOST_ENTRIES) {
            return Optional.of(
                    "has " + Numbers.grouped(zip.size()) + " entries; the limit is " + Numbers.grouped(MOST_ENTRIES));
        }
        double unpacked = zip.stream().mapToDouble(ZipEntry::getSize).sum();
        if (unpacked > Math.clamp(size * MOST_SHRINKAGE, BYTES_AT_ANY_SHRINKAGE, MOST_BYTES)) {
            return Optional.of("unpacks to " + Numbers.grouped((long) unpacked >> 20) + " MiB; the limit is "
                    + (MOST_BYTES >> 30) + " GiB, and " + MOST_SHRINKAGE + " times the zip's own size");
        }
        // An entry is opened by its name, so one of the two would be passed over.
        Set<String> names = new HashSet<>();
        return zip.stream()
                .filter(entry -> !entry.isDirectory() && !names.add(entry.getName()))
                .findFirst()
                .map(entry -> "has two files named " + entry.getName() + "; unpack it first");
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
        String place = path + "/" + name;
        ZipEntry entry = zip.getEntry(name);
        try {
            return Input.packed(
                    place,
                    new CheckedEntry(zip.getInputStream(entry), entry),
                    () -> read(name),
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
