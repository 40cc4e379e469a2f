package sumi.database;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.OpeningNames;
import sumi.game.BoardTurn;
import sumi.game.Game;

/** Counts the openings and the early moves of one player with one colour. */
final class Repertoire {
    private static final int OPENING_PLIES = 24;
    private static final String UNNAMED = "Other";

    private final Color color;
    private final ResultCounts results;
    private final Map<String, PlayerReport.Opening> openings = new LinkedHashMap<>();
    private final Map<List<Position>, Habit> habits = new LinkedHashMap<>();

    /** A move that the player chose in a position, however that was turned or reached. */
    record Habit(Game before, Move move, ResultCounts results) {}

    Repertoire(Color color) {
        this.color = color;
        results = new ResultCounts(color);
    }

    void add(Game played) {
        Outcome outcome = Outcome.of(played);
        Game start = played.upTo(Math.min(OPENING_PLIES, played.moves().size()));
        Game game = start.turned(BoardTurn.F5.symmetryFor(start));
        results.add(outcome);
        opening(game).results().add(outcome);
        for (int ply = game.imposedPlies(); ply < game.moves().size(); ply++) {
            if (game.mover(ply) == color) {
                habit(game, ply).results().add(outcome);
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
                .sorted(Comparator.comparingInt(opening -> -opening.results().games()))
                .toList();
    }

    /** The most repeated first, and then the earliest. */
    List<Habit> habits() {
        return habits.values().stream()
                .sorted(Comparator.<Habit>comparingInt(habit -> -habit.results().games())
                        .thenComparingInt(habit -> habit.before().moves().size()))
                .toList();
    }

    /** An imposed opening says nothing of the player, and so has no name. */
    private PlayerReport.Opening opening(Game game) {
        for (int ply = game.moves().size(); ply > game.imposedPlies(); ply--) {
            Optional<String> name = OpeningNames.of(game.positions().get(ply));
            if (name.isPresent()) {
                return opening(name.get(), game.upTo(ply).transcript());
            }
        }
        return opening(UNNAMED, "");
    }

    private PlayerReport.Opening opening(String name, String moves) {
        return openings.computeIfAbsent(name, _ -> new PlayerReport.Opening(name, moves, new ResultCounts(color)));
    }

    private Habit habit(Game game, int ply) {
        List<Position> step = game.positions().subList(ply, ply + 2).stream()
                .map(position -> Symmetry.canonical(position).apply(position))
                .toList();
        return habits.computeIfAbsent(
                step, _ -> new Habit(game.upTo(ply), game.moves().get(ply), new ResultCounts(color)));
    }
}
