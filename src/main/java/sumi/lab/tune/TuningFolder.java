package sumi.lab.tune;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import sumi.io.AtomicFile;
import sumi.io.FileErrors;
import sumi.io.SealedFormat;
import sumi.search.Tunable;

/**
 * The steps of a tuning run, a file each. A step holds what it added to each number, so the values are sums, and steps may
 * come in any order and from any machine.
 */
final class TuningFolder {
    private static final SealedFormat FORMAT = new SealedFormat("SUMITUNE", 1, "tuning step");

    private final Path folder;
    private final Set<Path> counted = new HashSet<>();
    private final Map<String, Double> totals = new HashMap<>();

    TuningFolder(Path folder) {
        this.folder = folder;
        AtomicFile.createFolderOf(file(1));
    }

    boolean has(int step) {
        return Files.exists(file(step));
    }

    void add(int step, Map<Tunable, Double> changes) {
        ByteBuffer content = SealedFormat.allocate(changes.keySet().stream()
                .mapToInt(tunable -> 1 + tunable.name().length() + Double.BYTES)
                .sum());
        changes.forEach((tunable, change) -> content.put((byte) tunable.name().length())
                .put(tunable.name().getBytes(US_ASCII))
                .putDouble(change));
        FORMAT.write(file(step), content);
    }

    /** Takes in the steps that have appeared since the last call, other shards' too. Returns how many there are in all. */
    synchronized int refresh() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "step-*.tuning")) {
            for (Path file : files) {
                if (counted.add(file)) {
                    count(FORMAT.read(file));
                }
            }
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
        return counted.size();
    }

    synchronized double value(Tunable tunable) {
        return tunable.nearestTo(tunable.initial() + totals.getOrDefault(tunable.name(), 0.0));
    }

    private void count(ByteBuffer step) {
        while (step.hasRemaining()) {
            byte[] name = new byte[step.get()];
            step.get(name);
            totals.merge(new String(name, US_ASCII), step.getDouble(), Double::sum);
        }
    }

    private Path file(int step) {
        return folder.resolve(String.format(Locale.ROOT, "step-%06d.tuning", step));
    }
}
