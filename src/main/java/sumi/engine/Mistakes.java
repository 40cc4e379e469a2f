package sumi.engine;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import sumi.board.Bitboards;
import sumi.board.Move;
import sumi.board.Position;
import sumi.io.BadInputException;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.Searcher;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

/**
 * Plays moves that look good to a shallow search and lose a set number of discs on average. It measures each loss as a
 * review would, and keeps count, so the average holds whatever the weights.
 */
final class Mistakes {
    private static final int MOST_DISCS = 10;

    /** That of a review, which solves the last 20 squares. */
    private static final int JUDGING_LEVEL = 14;

    /** Enough to pick a move that loses roughly so much. */
    private static final int PICKING_LEVEL = 5;

    private static final Limits SHALLOW = Limits.ofLevel(1);

    /** A move is plausible if a shallow search puts it within this many discs of the best, plus twice the loss wanted. */
    private static final double PLAUSIBLE_MARGIN = 3;

    /** Over about this many moves, a surplus or a shortfall is made good. */
    private static final double MOVES_TO_CATCH_UP = 4;

    /** A smaller loss is not worth looking for. */
    private static final double LEAST_LOSS = 1;

    /** No move loses more than this many times the average and one. */
    private static final double LARGEST_LOSS = 4;

    /** In moves' worth. A game that is lost by 64 has nothing left to give, and the next should not pay for it all. */
    private static final double LARGEST_SHORTFALL = 15;

    /** The squares diagonally next to the corners. */
    private static final long X_SQUARES = 0x0042000000004200L;

    private final Searcher searcher;
    private final RandomGenerator random;
    private volatile double discsPerMove;

    /** The discs that it should have lost by now and has not. Negative after a large loss. */
    private double shortfall;

    Mistakes(Searcher searcher, RandomGenerator random, double discsPerMove) {
        this.searcher = searcher;
        this.random = random;
        this.discsPerMove = discsPerMove;
    }

    static double check(double discs) {
        if (!(discs >= 0 && discs <= MOST_DISCS)) {
            throw new BadInputException("mistakes must be from 0 to " + MOST_DISCS + " discs a move, not " + discs);
        }
        return discs;
    }

    double discsPerMove() {
        return discsPerMove;
    }

    void setDiscsPerMove(double discs) {
        discsPerMove = check(discs);
    }

    /** The side to move must have a square to play on. */
    SearchResult choose(Position position, TimeControl time, StopSignal stop) {
        long start = System.nanoTime();
        double average = discsPerMove;
        double largest = LARGEST_LOSS * (average + 1);
        double wanted = Math.min((average + shortfall / MOVES_TO_CATCH_UP) * random.nextExponential(), largest);
        Limits judging = new Limits(JUDGING_LEVEL, third(time));
        SearchResult best = searcher.search(position, judging, 1, stop, _ -> {});
        Line chosen = best.lines().getFirst();
        Optional<Move> slip = wanted < LEAST_LOSS
                ? Optional.empty()
                : slip(position, chosen.move(), wanted, new Limits(PICKING_LEVEL, judging.time()), stop);
        if (slip.isPresent()) {
            Line line = judge(position, slip.get(), judging, stop);
            chosen = best.score() - line.score() <= largest ? line : chosen;
        }
        double loss = Math.max(0, best.score() - chosen.score());
        shortfall = Math.min(shortfall + average - loss, LARGEST_SHORTFALL * average);
        return new SearchResult(
                List.of(chosen), chosen.score(), false, best.nodes(), Duration.ofNanos(System.nanoTime() - start));
    }

    /** The plausible move that seems to lose most nearly what is wanted; nothing if that is the best move. */
    private Optional<Move> slip(Position position, Move best, double wanted, Limits limits, StopSignal stop) {
        SearchResult shallow = searcher.search(position, SHALLOW, Integer.MAX_VALUE, stop, _ -> {});
        Set<Move> plausible = shallow.lines().stream()
                .filter(line -> line.score() >= shallow.score() - PLAUSIBLE_MARGIN - 2 * wanted)
                .map(Line::move)
                .filter(move -> !move.equals(best) && cornerRisk(position, move) <= cornerRisk(position, best))
                .collect(toSet());
        if (plausible.isEmpty()) {
            return Optional.empty();
        }
        SearchResult all = searcher.search(position, limits, Integer.MAX_VALUE, stop, _ -> {});
        ToDoubleFunction<Line> miss = line -> Math.abs(all.score() - line.score() - wanted);
        return all.lines().stream()
                .filter(line -> plausible.contains(line.move()) && miss.applyAsDouble(line) <= wanted)
                .min(Comparator.comparingDouble(miss))
                .map(Line::move);
    }

    /** A review scores a move by the position that it leads to. */
    private Line judge(Position position, Move move, Limits limits, StopSignal stop) {
        SearchResult reply = searcher.search(position.play(move), limits, 1, stop, _ -> {});
        Line answer = reply.best().orElse(new Line(reply.score(), 0, 100, true, List.of()));
        List<Move> play = Stream.concat(Stream.of(move), answer.pv().stream()).toList();
        return new Line(0 - answer.score(), answer.depth() + 1, answer.confidence(), answer.exact(), play);
    }

    /** The corners that a move lets the opponent take or, from an X-square, exposes, less one that it takes itself. */
    static int cornerRisk(Position position, Move move) {
        Position next = position.play(move);
        long empty = ~(next.player() | next.opponent());
        long offered = next.mobility() | (Bitboards.neighbours(move.bit() & X_SQUARES) & empty);
        return Long.bitCount(offered & Bitboards.CORNERS) - Long.bitCount(move.bit() & Bitboards.CORNERS);
    }

    /** A move takes up to three timed searches. */
    private static TimeControl third(TimeControl control) {
        return switch (control) {
            case TimeControl.Unlimited() -> control;
            case TimeControl.PerMove(Duration time) -> new TimeControl.PerMove(time.dividedBy(3));
            case TimeControl.WholeGame(Duration left, Duration increment) ->
                new TimeControl.WholeGame(left.dividedBy(3), increment.dividedBy(3));
            case TimeControl.Period(Duration left, int moves) -> new TimeControl.Period(left.dividedBy(3), moves);
        };
    }
}
