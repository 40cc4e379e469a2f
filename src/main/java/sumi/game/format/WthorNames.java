package sumi.game.format;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sumi.io.Input;

/** The players or the tournaments that WTHOR games refer to by number. */
public final class WthorNames {
    private static final int MAX_NAMES = 1 << 16;

    private final byte[] file;
    private final int width;

    private WthorNames(byte[] file, int width) {
        this.file = file;
        this.width = width;
    }

    /** Reads {@code WTH.extension} or {@code WTHOR.extension} beside the games. Without it, all names are empty. */
    static WthorNames beside(Input games, String extension, int width) {
        try (Input input = find(games, extension).orElseGet(() -> Input.of(""))) {
            return new WthorNames(input.read(WthorGames.HEADER_SIZE + MAX_NAMES * width), width);
        }
    }

    /** Why games of this file lack names that {@code WTH.extension} should give. */
    public static String whyMissing(Input games, String extension) {
        Optional<Input> names = find(games, extension);
        names.ifPresent(Input::close);
        return names.map(file -> file.name() + " is too short or too old for " + games.name())
                .orElse(games.name() + " has no WTH." + extension + " beside it");
    }

    /** Empty if the file ends before the name does. */
    String get(int number) {
        int start = WthorGames.HEADER_SIZE + number * width;
        for (int end = start; end <= file.length; end++) {
            if (end == start + width || (end < file.length && file[end] == 0)) {
                return new String(file, start, end - start, StandardCharsets.ISO_8859_1);
            }
        }
        return "";
    }

    private static Optional<Input> find(Input games, String extension) {
        return Stream.of("WTH.", "WTHOR.")
                .flatMap(stem -> spellings(stem, extension))
                .flatMap(name -> games.neighbour(name).stream())
                .findFirst();
    }

    private static Stream<String> spellings(String stem, String extension) {
        String name = stem + extension;
        return Stream.of(name, stem + extension.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
    }
}
