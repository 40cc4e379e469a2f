package sumi.io;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Decides on a write that would lose what a file holds. */
@FunctionalInterface
public interface Overwrite {
    Overwrite FORCE = _ -> {};

    Overwrite REFUSE = loss -> {
        throw new BadInputException(loss + "; choose another name, or add --force");
    };

    /** Returns if the write may go ahead, and else throws. {@code loss} says what would be lost. */
    void confirm(String loss);

    /**
     * Confirms, unless the file is empty or of the kind that is about to be written.
     *
     * @param mark the bytes, as Latin-1, that a file of this kind has near its start
     */
    default void confirmUnlessOfKind(Path file, String kind, String mark) {
        String start = startOf(file);
        if (!start.isEmpty() && !start.contains(mark)) {
            confirm(file + " is not " + kind + ", and all that it holds would be lost");
        }
    }

    /** A file's first bytes as Latin-1. Empty for one that is missing, and for a pipe or a device. */
    static String startOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (Input input = Input.open(file)) {
            return new String(input.read(512), StandardCharsets.ISO_8859_1);
        }
    }
}
