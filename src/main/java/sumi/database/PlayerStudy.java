package sumi.database;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import sumi.analysis.MoveJudge;
import sumi.analysis.MoveReview;
import sumi.analysis.ReviewSettings;
import sumi.board.Color;
import sumi.database.PlayerReport.Departure;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.render.Numbers;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.StopSignal;

/**
 * Makes a {@link PlayerReport}. The player's early moves are judged, the most repeated first, until enough fall short.
 *
 * @param limits of the first search of each move
 * @param leastLoss the discs that a move must lose to be listed
 * @param listed how many departures to find for each colour
 */
public record PlayerStudy(Engine engine, Limits limits, double leastLoss, int listed) {
    public static final int DEFAULT_LEVEL = 6;

    /** For each departure that is wanted, so that a player who makes none does not take all day. */
    private static final int MOVES_JUDGED = 20;

    /**
     * Reports on the one player that the filter names.
     *
     * @throws CancellationException when stopped
     */
    public PlayerReport report(GameDatabase database, GameFilter filter, StopSignal stop, Reporter reporter) {
        GameDatabase.Career career = database.careerOf(filter);
        List<Repertoire> repertoires = Stream.of(Color.values())
                .filter(color -> filter.color() != color.opponent())
                .map(Repertoire::new)
                .toList();
        for (int number : career.games()) {
            requireRunning(stop);
            Game game = database.game(number).game();
            repertoires.stream()
                    .filter(side -> career.spellings().contains(game.info().name(side.color())))
                    .forEach(side -> side.add(game));
        }
        return new PlayerReport(
                career.player().text(),
                repertoires.stream()
                        .filter(side -> side.results().games() > 0)
                        .map(side -> new PlayerReport.Side(
                                side.color(), side.results(), side.openings(), departures(side, stop, reporter)))
                        .toList());
    }

    private List<Departure> departures(Repertoire side, StopSignal stop, Reporter reporter) {
        requireRunning(stop);
        MoveJudge judge = new MoveJudge(engine, ReviewSettings.of(Optional.of(limits)), stop);
        return side.habits()
                .limit((long) MOVES_JUDGED * listed)
                .filter(habit -> !isFirstChoice(habit, stop))
                .map(habit -> {
                    reporter.showProgress("as " + side.color() + ": judging " + habit.move() + ", played "
                            + Numbers.counted(habit.results().games(), "time"));
                    return judge(habit, judge);
                })
                .filter(departure -> departure.loss() >= leastLoss)
                .limit(listed)
                .toList();
    }

    /** Most moves are, and this finds it out in a fraction of a verdict's time. */
    private boolean isFirstChoice(Repertoire.Habit habit, StopSignal stop) {
        return engine.hint(habit.before().position(), limits, 1, stop, _ -> {})
                .result()
                .best()
                .filter(line -> line.move().equals(habit.move()))
                .isPresent();
    }

    private static Departure judge(Repertoire.Habit habit, MoveJudge judge) {
        MoveReview verdict = judge.judge(habit.before(), habit.move());
        boolean fromBook = verdict.source() == MoveReview.Source.BOOK;
        return new Departure(habit.before(), habit.move(), verdict.best(), verdict.loss(), fromBook, habit.results());
    }

    private static void requireRunning(StopSignal stop) {
        if (stop.isStopped()) {
            throw new CancellationException();
        }
    }
}
