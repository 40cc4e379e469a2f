package sumi.book;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;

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

    private static final Map<PositionKey, String> NAMES = OPENINGS.lines()
            .map(line -> line.split(" ", 2))
            .collect(toUnmodifiableMap(parts -> after(parts[0]), parts -> parts[1]));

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

    private static PositionKey after(String moves) {
        Position position = Position.START;
        for (int at = 0; at < moves.length(); at += 2) {
            position = position.play(Move.parse(moves.substring(at, at + 2)));
        }
        return PositionKey.of(position);
    }
}
