package sumi.database;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sumi.analysis.player.PlayedOpening;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.PositionKey;
import sumi.game.BoardTurn;
import sumi.game.Game;

/** Counts the openings and the early moves of one player with one colour. */
final class Repertoire {
    private static final int OPENING_PLIES = 24;

    private final Color color;
    private final ResultCounts results;
    private final Map<String, Visits<PlayedOpening>> openings = new LinkedHashMap<>();

    /** By the positions before and after a move. Each way ends with that move. */
    private final Map<List<PositionKey>, Visits<Game>> habits = new LinkedHashMap<>();

    /**
     * A move that the player chose in a position, however that was turned or reached.
     *
     * @param before the player's usual way there
     */
    record Habit(Game before, Move move, ResultCounts results) {}

    /** The games that came to one place, and the way that each took. */
    private record Visits<T>(List<T> ways, ResultCounts results) {
        Visits(Color color) {
            this(new ArrayList<>(), new ResultCounts(color));
        }

        void add(T way, Outcome outcome) {
            ways.add(way);
            results.add(outcome);
        }
    }

    Repertoire(Color color) {
        this.color = color;
        results = new ResultCounts(color);
    }

    void add(Game played) {
        Outcome outcome = Outcome.of(played);
        Game start = played.upTo(Math.min(OPENING_PLIES, played.moves().size()));
        Game game = start.turned(BoardTurn.F5.symmetryFor(start));
        results.add(outcome);
        PlayedOpening opening = PlayedOpening.of(game);
        openings.computeIfAbsent(opening.name(), _ -> new Visits<>(color)).add(opening, outcome);
        for (int ply = game.imposedPlies(); ply < game.moves().size(); ply++) {
            if (game.mover(ply) == color) {
                List<PositionKey> step = List.of(
                        PositionKey.of(game.positions().get(ply)),
                        PositionKey.of(game.positions().get(ply + 1)));
                habits.computeIfAbsent(step, _ -> new Visits<>(color)).add(game.upTo(ply + 1), outcome);
            }
        }
    }

    Color color() {
        return color;
    }

    ResultCounts results() {
        return results;
    }

    /** The most played first. */
    List<PlayerReport.Opening> openings() {
        return openings.values().stream()
                .sorted(Comparator.comparingInt(visits -> -visits.ways.size()))
                .map(visits -> {
                    PlayedOpening usual = PlayedOpening.usual(visits.ways, PlayedOpening::moves);
                    return new PlayerReport.Opening(usual.name(), usual.moves(), visits.results);
                })
                .toList();
    }

    /** The most repeated first, and then the earliest. */
    Stream<Habit> habits() {
        return habits.values().stream()
                .sorted(Comparator.<Visits<Game>>comparingInt(visits -> -visits.ways.size())
                        .thenComparingInt(
                                visits -> visits.ways.getFirst().moves().size()))
                .map(visits -> {
                    Game usual = PlayedOpening.usual(visits.ways, Game::moves);
                    return new Habit(
                            usual.upTo(usual.moves().size() - 1), usual.moves().getLast(), visits.results);
                });
    }
}
