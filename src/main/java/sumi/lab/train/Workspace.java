package sumi.lab.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sumi.io.FileErrors;

/** The files of a training run. Each is written atomically, so whatever exists is whole. */
record Workspace(Path folder) {
    Path checkpoint() {
        return folder.resolve("checkpoint");
    }

    Path weights() {
        return folder.resolve("sumi.weights");
    }

    Path batch(int round, int batch) {
        return folder.resolve(String.format(Locale.ROOT, "%s%05d.data", prefix(round), batch));
    }

    List<Path> batches(int round) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> {
                        String name = file.getFileName().toString();
                        return name.startsWith(prefix(round)) && name.endsWith(".data");
                    })
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
    }

    void create() {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.writing(folder.toString(), e);
        }
    }

    private static String prefix(int round) {
        return String.format(Locale.ROOT, "round-%03d-", round);
    }
}
