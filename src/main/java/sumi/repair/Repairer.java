package sumi.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sumi.board.Symmetry;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.WrittenGame;
import sumi.io.BadInputException;
import sumi.search.Limits;
import sumi.search.StopSignal;

/**
 * Finds the games that a scoresheet likeliest stands for. A game is as likely as its slips of the pen, its count and
 * its moves together. The rules are cheap to apply, so they choose a few games, and the engine weighs only those.
 */
public record Repairer(Engine engine, Limits limits) {
    public static final Limits DEFAULT_LIMITS = Limits.ofLevel(4);
    public static final int DEFAULT_COUNT = 3;

    private static final int MOST_ENTRIES = 80;

    /** About eight slips. */
    private static final double MOST_COST = 64;

    /** How much dearer than the cheapest a reading may be, and yet win by the quality of its moves. */
    private static final double MARGIN = 13;

    private static final int MOVES_THAT_SHOW_A_MIRROR = 6;
    private static final int SCOUTING_WIDTH = 200;
    private static final int WIDTH = 4000;
    private static final int MOST_WEIGHED = 400;

    private record Weighed(Game game, Reading reading, double cost) {}

    public Repairer(Engine engine) {
        this(engine, DEFAULT_LIMITS);
    }

    /** At least one game and at most {@code most}, likeliest first. It throws if it is stopped. */
    public List<RepairedGame> repair(WrittenGame sheet, int most, StopSignal stop) {
        WrittenGame mirrored = sheet.withMovesTurned(Symmetry.MIRROR_FILES);
        if (sheet.legalMoves() > 0 || mirrored.legalMoves() < MOVES_THAT_SHOW_A_MIRROR) {
            return weigh(sheet, most, stop);
        }
        return weigh(mirrored, most, stop).stream()
                .map(game -> game.after(new Correction.Mirrored()))
                .toList();
    }

    private List<RepairedGame> weigh(WrittenGame sheet, int most, StopSignal stop) {
        PlayCosts play = new PlayCosts(engine, limits, stop);
        List<Weighed> games = new ArrayList<>();
        for (Reading reading : readings(sheet, stop)) {
            // A game far behind the first changes no probability, and matters only if it makes the list.
            double toBeat = games.size() < most
                    ? Double.POSITIVE_INFINITY
                    : Math.max(games.get(most - 1).cost, games.getFirst().cost + MARGIN / 2);
            Game game = reading.toGame(sheet.start(), sheet.info());
            double cost = reading.cost() + play.of(game, toBeat - reading.cost());
            if (cost < toBeat) {
                games.add(new Weighed(game, reading, cost));
                games.sort(Comparator.comparingDouble(Weighed::cost));
            }
        }
        double least = games.getFirst().cost;
        double all =
                games.stream().mapToDouble(game -> Math.exp(least - game.cost)).sum();
        return games.stream()
                .limit(most)
                .map(one -> new RepairedGame(one.game, one.reading.corrections(), Math.exp(least - one.cost) / all))
                .toList();
    }

    /** A narrow search finds what the cheapest reading costs at most, which spares the wide one nearly all its work. */
    private static List<Reading> readings(WrittenGame sheet, StopSignal stop) {
        if (sheet.moves().isEmpty()) {
            throw new BadInputException("there are no moves to repair");
        }
        if (sheet.moves().size() > MOST_ENTRIES) {
            throw new BadInputException("over " + MOST_ENTRIES + " moves are too many for one game");
        }
        double mostCost = new ReadingSearch(sheet, SCOUTING_WIDTH, MOST_COST)
                .run(stop).stream()
                        .findFirst()
                        .map(cheapest -> cheapest.cost() + MARGIN)
                        .orElse(MOST_COST);
        List<Reading> readings = new ReadingSearch(sheet, WIDTH, mostCost).run(stop);
        if (readings.isEmpty()) {
            throw new BadInputException("no legal game is within a few slips of these moves");
        }
        return readings.stream()
                .filter(reading -> reading.cost() <= readings.getFirst().cost() + MARGIN)
                .limit(MOST_WEIGHED)
                .toList();
    }
}
