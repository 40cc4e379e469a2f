package sumi.game.format;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sumi.io.Input;

/** The players or the tournaments that WTHOR games refer to by number. */
final class WthorNames {
    private static final int MAX_NAMES = 1 << 16;

    private final byte[] file;
    private final int width;

    private WthorNames(byte[] file, int width) {
        this.file = file;
        this.width = width;
    }

    /** Reads {@code WTH.extension} or {@code WTHOR.extension} beside the games. Without it, all names are empty. */
    static WthorNames beside(Input games, String extension, int width) {
        Optional<Input> found = Stream.of("WTH.", "WTHOR.")
                .flatMap(stem -> spellings(stem, extension))
                .flatMap(name -> games.neighbour(name).stream())
                .findFirst();
        try (Input input = found.orElseGet(() -> Input.of(""))) {
            return new WthorNames(input.read(WthorGames.HEADER_SIZE + MAX_NAMES * width), width);
        }
    }

    String get(int number) {
        int start = WthorGames.HEADER_SIZE + number * width;
        int length = 0;
        while (length < width && start + length < file.length && file[start + length] != 0) {
            length++;
        }
        return length == 0 ? "" : new String(file, start, length, StandardCharsets.ISO_8859_1);
    }

    private static Stream<String> spellings(String stem, String extension) {
        String name = stem + extension;
        return Stream.of(name, stem + extension.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
    }
}
