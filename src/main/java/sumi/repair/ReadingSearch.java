package sumi.repair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.search.StopSignal;

/**
 * Finds the legal games that take the fewest and likeliest slips to turn into a scoresheet. It knows the rules and no
 * strategy. It is a beam search: it goes through the sheet entry by entry, and keeps the cheapest readings so far. So a
 * slip is tried at every move, since one may show only much later, or never.
 */
final class ReadingSearch {
    /** A reading that is this much dearer than the cheapest so far would need three more slips in all the others. */
    private static final double FARTHEST_BEHIND = 24;

    private static final int MOST_LEFT_OUT_IN_A_ROW = 3;

    /** How many missing moves at the end are worth guessing: more if the count can tell the guesses apart. */
    private static final int MOST_ADDED_BY_COUNT = 6;

    private static final int MOST_ADDED = 2;

    private final WrittenGame sheet;
    private final List<WrittenMove> entries;
    private final int width;
    private final double mostCost;

    /** By index: the squares of the legible entries from there on, and how many those entries are. */
    private final long[] squaresFrom;

    private final int[] legibleFrom;

    /** By index: the readings of all the entries before it, and the least of their bounds. */
    private final List<List<Reading>> reached;

    private final double[] leastBound;

    /**
     * @param width how many readings are kept at each entry
     * @param mostCost dearer ones are given up
     */
    ReadingSearch(WrittenGame sheet, int width, double mostCost) {
        this.sheet = sheet;
        this.entries = sheet.moves();
        this.width = width;
        this.mostCost = mostCost;
        int size = entries.size();
        squaresFrom = new long[size + 1];
        legibleFrom = new int[size + 1];
        for (int index = size - 1; index >= 0; index--) {
            WrittenMove entry = entries.get(index);
            squaresFrom[index] = squaresFrom[index + 1] | (entry.isLegible() ? entry.squares() : 0);
            legibleFrom[index] = legibleFrom[index + 1] + (entry.isLegible() ? 1 : 0);
        }
        reached = Stream.<List<Reading>>generate(ArrayList::new).limit(size + 1).toList();
        leastBound = new double[size + 1];
        Arrays.fill(leastBound, mostCost);
    }

    /** The readings of the whole sheet, cheapest first, each as another game. */
    List<Reading> run(StopSignal stop) {
        offer(Reading.startingAt(sheet.start()), 0);
        for (int index = 0; index < entries.size(); index++) {
            if (stop.isStopped()) {
                throw new CancellationException();
            }
            addLeftOutMoves(index);
            for (Reading reading : cheapestAt(index)) {
                read(reading, index);
            }
            reached.get(index).clear();
        }
        List<Reading> ended = new ArrayList<>();
        cheapestAt(entries.size()).forEach(reading -> end(reading, ended));
        return cheapest(ended, Reading::cost);
    }

    private void addLeftOutMoves(int index) {
        List<Reading> readings = cheapestAt(index);
        for (int inARow = 0; inARow < MOST_LEFT_OUT_IN_A_ROW; inARow++) {
            double cost = inARow == 0 ? SlipCosts.LEFT_OUT : SlipCosts.LEFT_OUT_TOO;
            List<Reading> longer = new ArrayList<>();
            for (Reading reading : readings) {
                for (Move move : affordable(reading, cost, index)) {
                    longer.add(reading.play(move, new Correction.LeftOut(nextNumber(reading), move), cost));
                }
            }
            readings = cheapest(longer, reading -> bound(reading, index));
            readings.forEach(reading -> offer(reading, index));
        }
    }

    /** Tries all that one entry may stand for. */
    private void read(Reading reading, int index) {
        WrittenMove entry = entries.get(index);
        int number = nextNumber(reading);
        for (Move move : Move.allIn(reading.position().mobility() & entry.squares())) {
            Correction filledIn = entry.isLegible() ? null : new Correction.Miswritten(number, entry, move);
            offer(reading.play(move, filledIn, 0), index + 1);
        }
        for (Move move : affordable(reading, SlipCosts.LEAST_FOR_A_SQUARE, index + 1)) {
            if ((move.bit() & entry.squares()) == 0) {
                double cost = entry.move()
                        .map(written -> SlipCosts.miswritten(written.square(), move.square()))
                        .orElse(SlipCosts.MISREAD);
                offer(reading.play(move, new Correction.Miswritten(number, entry, move), cost), index + 1);
            }
        }
        offer(reading.charged(new Correction.Extra(number, entry), costAsExtra(index)), index + 1);
        for (int later = index + 1; later <= index + SlipCosts.FARTHEST_SWAP && later < entries.size(); later++) {
            readSwapped(reading, index, later);
        }
    }

    private double costAsExtra(int index) {
        WrittenMove entry = entries.get(index);
        if (!entry.isLegible()) {
            return SlipCosts.EXTRA_ILLEGIBLE;
        }
        boolean repeats = entries.subList(Math.max(0, index - 2), index).contains(entry);
        return repeats ? SlipCosts.WRITTEN_TWICE : SlipCosts.EXTRA_SQUARE;
    }

    private void readSwapped(Reading reading, int index, int later) {
        Optional<Move> first = legal(reading, later);
        Optional<Move> last = entries.get(index).move();
        if (first.isEmpty() || last.isEmpty()) {
            return;
        }
        int number = nextNumber(reading);
        Correction swap = new Correction.Swapped(number, first.get(), number + later - index, last.get());
        Reading swapped = reading.play(first.get(), swap, SlipCosts.swapped(later - index));
        for (int place = index + 1; place <= later; place++) {
            Optional<Move> move = legal(swapped, place == later ? index : place);
            if (move.isEmpty()) {
                return;
            }
            swapped = swapped.play(move.get());
        }
        offer(swapped, later + 1);
    }

    /** Adds the reading as a whole game: as it stands, and with any last moves that the sheet may have left out. */
    private void end(Reading reading, List<Reading> ended) {
        if (reading.position().isOver()) {
            finish(reading, ended);
            return;
        }
        if (reading.cost() + SlipCosts.UNFINISHED <= mostCost) {
            ended.add(reading.charged(null, SlipCosts.UNFINISHED));
        }
        Result result = sheet.info().result();
        boolean hasCount = result != null && result.ending() == Result.Ending.COUNT;
        if (reading.position().empties() <= (hasCount ? MOST_ADDED_BY_COUNT : MOST_ADDED)
                && ended.size() < width * 10) {
            finish(reading.charged(null, SlipCosts.STOPS_SHORT), ended);
        }
    }

    /** Plays on in every way. */
    private void finish(Reading reading, List<Reading> ended) {
        Optional<Result> count = Result.onBoard(reading.position());
        if (count.isPresent()) {
            double cost =
                    SlipCosts.miscounted(sheet.info().result(), count.get().margin());
            if (reading.cost() + cost <= mostCost) {
                ended.add(reading.charged(null, cost));
            }
        } else if (reading.cost() <= mostCost) {
            for (Move move : reading.position().legalMoves()) {
                finish(reading.play(move, new Correction.LeftOut(nextNumber(reading), move), 0), ended);
            }
        }
    }

    private Optional<Move> legal(Reading reading, int index) {
        return entries.get(index).move().filter(reading.position()::isLegal);
    }

    /** The legal moves that a slip of this cost may put before the entry with that index. */
    private List<Move> affordable(Reading reading, double cost, int index) {
        double room = limit(index) - bound(reading, index) - cost;
        long taken = room < SlipCosts.LEAST_FOR_A_SQUARE ? squaresFrom[index] : 0;
        return room < 0 ? List.of() : Move.allIn(reading.position().mobility() & ~taken);
    }

    private void offer(Reading reading, int index) {
        double bound = bound(reading, index);
        if (bound <= limit(index)) {
            reached.get(index).add(reading);
            leastBound[index] = Math.min(leastBound[index], bound);
        }
    }

    private double limit(int index) {
        return Math.min(mostCost, leastBound[index] + FARTHEST_BEHIND);
    }

    /** The least that it will cost in the end: a square is played once, so each later entry on a taken one is a slip. */
    private double bound(Reading reading, int index) {
        Position position = reading.position();
        long free = squaresFrom[index] & ~(position.player() | position.opponent());
        return reading.cost() + (legibleFrom[index] - Long.bitCount(free)) * SlipCosts.LEAST_FOR_A_SQUARE;
    }

    private List<Reading> cheapestAt(int index) {
        return cheapest(reached.get(index), reading -> bound(reading, index));
    }

    /** Of the readings that come to the same moves, only the cheapest counts. */
    private List<Reading> cheapest(List<Reading> readings, ToDoubleFunction<Reading> cost) {
        readings.sort(Comparator.comparingDouble(cost));
        Set<Long> seen = new HashSet<>();
        return readings.stream()
                .filter(reading -> seen.add(reading.hashOfMoves()))
                .limit(width)
                .toList();
    }

    private int nextNumber(Reading reading) {
        return sheet.start().empties() - reading.position().empties() + 1;
    }
}
