package sumi.book.build;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.game.Game;

/** How many games reach each position, by whatever moves. */
public final class GameCounts {
    private final Map<PositionKey, Counted> counts = new LinkedHashMap<>();

    /** A position, turned as in the first game that reached it. */
    record Counted(Position position, int games) {}

    /** The positions of a game's first {@code plies} moves. */
    public static List<Position> opening(Game game, int plies) {
        return game.positions().stream()
                .filter(position -> game.start().empties() - position.empties() <= plies)
                .toList();
    }

    public void add(List<Position> game) {
        for (Position position : game) {
            counts.merge(
                    PositionKey.of(position),
                    new Counted(position, 1),
                    (old, _) -> new Counted(old.position, old.games + 1));
        }
    }

    int of(PositionKey key) {
        Counted counted = counts.get(key);
        return counted == null ? 0 : counted.games;
    }

    /** Those of at least so many games: the commonest first, and else in the order of play. */
    Stream<Counted> reachedBy(int games) {
        return counts.values().stream()
                .filter(counted -> counted.games >= games)
                .sorted(Comparator.comparingInt(counted -> -counted.games));
    }
}
