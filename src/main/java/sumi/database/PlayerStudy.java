package sumi.database;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.database.PlayerReport.Departure;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.Names;
import sumi.render.Numbers;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/**
 * Makes a {@link PlayerReport}. The player's early moves are judged, the most repeated first, until enough fall short.
 *
 * @param limits of the search, where the book does not know a move
 * @param leastLoss the discs that a move must lose to be listed
 * @param listed how many departures to find for each colour
 */
public record PlayerStudy(Engine engine, Limits limits, double leastLoss, int listed) {
    public static final int DEFAULT_LEVEL = 10;

    /** For each departure that is wanted, so that a player who makes none does not take all day. */
    private static final int MOVES_JUDGED = 30;

    /**
     * Reports on the one player that the filter names.
     *
     * @throws CancellationException when stopped
     */
    public PlayerReport report(GameDatabase database, GameFilter filter, StopSignal stop, Reporter reporter) {
        GameDatabase.PlayerGames ownGames = database.gamesOfPlayer(filter);
        String name = Names.fold(ownGames.name());
        List<Repertoire> repertoires = Stream.of(Color.values())
                .filter(color -> filter.color() != color.opponent())
                .map(Repertoire::new)
                .toList();
        for (int number : ownGames.games()) {
            requireRunning(stop);
            Game game = database.game(number).game();
            repertoires.stream()
                    .filter(side -> Names.fold(game.info().name(side.color())).equals(name))
                    .forEach(side -> side.add(game));
        }
        return new PlayerReport(
                ownGames.name(),
                repertoires.stream()
                        .filter(side -> side.results().games() > 0)
                        .map(side -> new PlayerReport.Side(
                                side.color(), side.results(), side.openings(), departures(side, stop, reporter)))
                        .toList());
    }

    private List<Departure> departures(Repertoire side, StopSignal stop, Reporter reporter) {
        return side.habits().stream()
                .limit((long) MOVES_JUDGED * listed)
                .map(habit -> {
                    reporter.showProgress("as " + side.color() + ": judging " + habit.move() + ", played "
                            + Numbers.counted(habit.results().games(), "time"));
                    return judge(habit, stop);
                })
                .filter(departure -> departure.loss() >= leastLoss)
                .limit(listed)
                .toList();
    }

    /** Both scores come from the book or both from one search, as the two differ by more than a small mistake. */
    private Departure judge(Repertoire.Habit habit, StopSignal stop) {
        Position position = habit.before().position();
        Optional<List<Line>> book = engine.bookMoves(position)
                .map(advice -> advice.result().lines())
                .filter(lines -> scoreOf(habit.move(), lines).isPresent());
        List<Line> lines = book.orElseGet(() -> engine.search(position, limits, Integer.MAX_VALUE, stop, _ -> {})
                .lines());
        requireRunning(stop);
        Line best = lines.getFirst();
        double loss = best.score() - scoreOf(habit.move(), lines).orElseThrow();
        return new Departure(habit.before(), habit.move(), best.move(), loss, book.isPresent(), habit.results());
    }

    private static Optional<Double> scoreOf(Move move, List<Line> lines) {
        return lines.stream()
                .filter(line -> line.move().equals(move))
                .map(Line::score)
                .findFirst();
    }

    private static void requireRunning(StopSignal stop) {
        if (stop.isStopped()) {
            throw new CancellationException();
        }
    }
}
