package sumi.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Score;

/** Finds the best few moves of one position, a pass at a time. The moves stay sorted, best first. */
final class RootSearch {
    private static final int ASPIRATION = 80;

    private final Worker worker;
    private final EarlyEnding endings;
    private final Position position;
    private final List<RootMove> moves;
    private final int empties;
    private final int wanted;

    /** Final scores beyond these need not be told apart. */
    private final int lowest;

    private final int highest;

    RootSearch(Worker worker, Position position, Set<Move> skipped, int wanted, ScoreWindow window) {
        this.worker = worker;
        this.endings = new EarlyEnding(worker::isAborted);
        this.position = position;
        this.moves = RootMove.allOf(position);
        moves.removeIf(move -> skipped.contains(move.move()));
        this.empties = position.empties();
        this.wanted = Math.min(wanted, moves.size());
        this.lowest = window.lower() * Score.DISC;
        this.highest = window.upper() * Score.DISC;
    }

    List<RootMove> best() {
        return moves.subList(0, wanted);
    }

    /** Gives every move its static score, so that there is an answer however soon the search is stopped. */
    void glance(Margins margins) {
        Pass glance = new Pass(1, Selectivity.P73);
        for (RootMove move : moves) {
            Position next = move.next();
            int score = -worker.search(next.player(), next.opponent(), 0, -Score.INFINITE, Score.INFINITE, margins);
            move.record(score, glance);
        }
        moves.sort(Comparator.comparingInt(move -> -move.score()));
    }

    /** Returns false if it was cut short. What it had found by then is kept. */
    boolean run(Pass pass, Margins margins) {
        int ceiling = pass.depth() == empties ? highest : Score.MAX;
        boolean shares = pass.depth() < empties && worker.sharesMidgame(pass.depth());
        boolean expectsNoBetter = true;
        for (int index = 0; index < moves.size(); index++) {
            RootMove move = moves.get(index);
            int lower = pass.depth() == empties ? lowest : -Score.MAX;
            if (index >= wanted) {
                int toBeat = moves.get(wanted - 1).score();
                if (toBeat >= ceiling) {
                    break;
                }
                if (shares && expectsNoBetter && !anyReaches(index, pass, toBeat + 1, margins)) {
                    return !worker.isAborted();
                }
                expectsNoBetter = false;
                lower = test(move, pass, toBeat + 1, margins);
                if (worker.isAborted()) {
                    return false;
                }
                if (lower <= toBeat) {
                    continue;
                }
            }
            int guess = index < wanted ? move.score() : lower;
            int score = pass.depth() == empties
                    ? closeIn(move, pass, guess, lower, margins)
                    : aspire(move, pass, guess, margins);
            if (worker.isAborted()) {
                if (index >= wanted && wanted == 1) {
                    // It has beaten the best move, though by how much is not known.
                    move.record(lower, new Pass(pass.depth(), Selectivity.P73));
                    moves.addFirst(moves.remove(index));
                }
                return false;
            }
            move.record(score, pass);
            promote(index);
            expectsNoBetter = true;
        }
        return true;
    }

    /** Tests the moves from {@code from} on with all threads. The table makes going over them again cheap. */
    private boolean anyReaches(int from, Pass pass, int beta, Margins margins) {
        List<Move> rest = new ArrayList<>();
        for (RootMove move : moves.subList(from, moves.size())) {
            if (move.floor(pass, endings) >= beta) {
                return true;
            }
            rest.add(move.move());
        }
        return worker.testTogether(position.player(), position.opponent(), rest, pass.depth(), beta, margins) >= beta;
    }

    private void promote(int index) {
        RootMove move = moves.get(index);
        int place = 0;
        while (place < Math.min(index, wanted) && moves.get(place).score() >= move.score()) {
            place++;
        }
        moves.add(place, moves.remove(index));
    }

    /** Searches in a narrow window round the guess, and widens it until the score falls inside. */
    private int aspire(RootMove move, Pass pass, int guess, Margins margins) {
        Position next = move.next();
        int alpha = guess - ASPIRATION;
        int beta = guess + ASPIRATION;
        for (int width = 2 * ASPIRATION; ; width *= 2) {
            alpha = Math.max(alpha, -Score.INFINITE);
            beta = Math.min(beta, Score.INFINITE);
            int depth = move.depthAfter(pass);
            int score = -worker.search(next.player(), next.opponent(), depth, -beta, -alpha, margins);
            if ((score > alpha && score < beta) || worker.isAborted()) {
                return Math.clamp(score, move.floor(pass, endings), move.ceiling(pass, endings));
            }
            if (score <= alpha) {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }

    /** Finds a final score by null windows alone. Such scores are even, so a right guess takes just two. */
    private int closeIn(RootMove move, Pass pass, int guess, int knownLower, Margins margins) {
        int step = 2 * Score.DISC;
        int lower = knownLower;
        int upper = highest;
        int score = Math.floorDiv(guess + Score.DISC, step) * step;
        while (lower < upper && !worker.isAborted()) {
            int beta = Math.clamp(score, lower + step, upper);
            score = test(move, pass, beta, margins);
            if (score >= beta) {
                lower = score;
            } else {
                upper = score;
            }
        }
        return Math.clamp(lower, lowest, highest);
    }

    private int test(RootMove move, Pass pass, int beta, Margins margins) {
        Position next = move.next();
        int floor = move.floor(pass, endings);
        if (floor >= beta) {
            return floor;
        }
        int score = -worker.test(next.player(), next.opponent(), move.depthAfter(pass), 1 - beta, margins);
        return score < beta ? Math.max(score, floor) : Math.min(score, move.ceiling(pass, endings));
    }
}
