package sumi.book;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.game.Game;

/** The names that players give the common openings. A name goes with a position, however it is turned or reached. */
public final class OpeningNames {
    private static final String OPENINGS = """
            f5d6 Perpendicular
            f5d6c3d3c4 Tiger
            f5d6c3d3c4b3 Aubrey
            f5d6c3d3c4f4c5b3c2 Rose-Bill
            f5d6c3d3c4f4c5b3c2e6 Tamenori
            f5d6c3d3c4f4e3 Brightwell
            f5d6c3d3c4f4e6 Leader's Tiger
            f5d6c3d3c4f4f6 Stephenson
            f5d6c3d3c4f4f6b4 Kung
            f5d6c3d3c4f4f6f3 Comp'Oth
            f5d6c3d3c4f4f6g5 No-Kung
            f5d6c4d3c5 Cat
            f5d6c4d3e6 Italian
            f5d6c4g5 No-Cat
            f5d6c5f4d3 Horse
            f5d6c5f4e3c6d3f3 Ralle
            f5d6c5f4e3c6d3f6e6d7 Rose
            f5d6c5f4e3c6e6 Inoue
            f5d6c5f4e3c6f3 Shaman
            f5d6c5f4e3d3 Mimura
            f5f4 Parallel
            f5f6 Diagonal
            f5f6e6f4c3 Buffalo
            f5f6e6f4e3 Cow
            f5f6e6f4e3c5c4 Rose-v-Toth
            f5f6e6f4e3c5c4d3c3 Landau
            f5f6e6f4e3c5c4d3f3e2 Maruoka
            f5f6e6f4e3c5c4e7 Tanida
            f5f6e6f4e3c5g5 Bat
            f5f6e6f4e3d6 Chimney
            f5f6e6f4g4 Raccoon Dog
            f5f6e6f4g5 Heath
            f5f6e6f4g5d6 Heath-Chimney
            f5f6e6f4g5e7e3 Heath-Bat
            f5f6e6f4g6 Snake
            """;

    /** An opening, by its usual order of moves. */
    public record NamedOpening(String name, Game game) {}

    public static final List<NamedOpening> ALL = OPENINGS.lines()
            .map(line -> line.split(" ", 2))
            .map(parts -> new NamedOpening(parts[1], Game.ofTranscript(Position.START, parts[0])))
            .toList();

    private static final Map<PositionKey, String> NAMES = ALL.stream()
            .collect(toUnmodifiableMap(opening -> PositionKey.of(opening.game.position()), NamedOpening::name));

    private OpeningNames() {}

    public static Optional<String> of(Position position) {
        return Optional.ofNullable(NAMES.get(PositionKey.of(position)));
    }

    /** The name of the last position of a game that has one. */
    public static Optional<String> latest(List<Position> game) {
        return game.reversed().stream()
                .flatMap(position -> of(position).stream())
                .findFirst();
    }

    /** Finds an opening whatever the name's case and punctuation, and with or without the word "opening". */
    public static Optional<NamedOpening> find(String name) {
        return ALL.stream()
                .filter(opening -> letters(opening.name).equals(letters(name)))
                .findFirst();
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-\\s'\u2019_]|opening$", "");
    }
}
