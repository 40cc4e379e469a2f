package sumi.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Score;

/** Finds the best few moves of one position, an iteration at a time. The moves stay sorted, best first. */
final class RootSearch {
    /** How far a first window reaches on each side of the last score. */
    private static final Tunable ASPIRATION = Tunable.of("aspiration", 96, 30);

    private final Worker worker;
    private final EarlyEnding endings;
    private final Position position;
    private final List<RootMove> moves;
    private final int empties;
    private final int wanted;

    /** Final scores beyond these need not be told apart. */
    private final int lowest;

    private final int highest;

    private long nodesAtStart;
    private long nodesAfterFirstMove;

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
    void scoreStatically(Margins margins) {
        Iteration first = new Iteration(1, Selectivity.P73);
        for (RootMove move : moves) {
            Position next = move.next();
            int score = -worker.search(next.player(), next.opponent(), 0, -Score.INFINITE, Score.INFINITE, margins);
            move.record(score, first);
        }
        moves.sort(Comparator.comparingInt(move -> -move.score()));
    }

    /** The share of the latest iteration's nodes that went to the moves after the first. */
    double rivalsShare() {
        long nodes = worker.teamNodes();
        return (nodes - nodesAfterFirstMove) / (nodes - nodesAtStart + 1.0);
    }

    /** Returns false if it was cut short. What it had found by then is kept. */
    boolean run(Iteration iteration, Margins margins) {
        int ceiling = iteration.depth() == empties ? highest : Score.MAX;
        boolean shares = iteration.depth() < empties && worker.sharesMidgame(iteration.depth());
        boolean expectsNoBetter = true;
        nodesAtStart = worker.teamNodes();
        for (int index = 0; index < moves.size(); index++) {
            RootMove move = moves.get(index);
            int lower = iteration.depth() == empties ? lowest : -Score.MAX;
            if (index >= wanted) {
                int toBeat = moves.get(wanted - 1).score();
                if (toBeat >= ceiling) {
                    break;
                }
                if (shares && expectsNoBetter && !anyReaches(index, iteration, toBeat + 1, margins)) {
                    return !worker.isAborted();
                }
                expectsNoBetter = false;
                lower = test(move, iteration, toBeat + 1, margins);
                if (worker.isAborted()) {
                    return false;
                }
                if (lower <= toBeat) {
                    continue;
                }
            }
            int guess = index < wanted ? move.score() : lower;
            int score = iteration.depth() == empties
                    ? closeIn(move, iteration, guess, lower, margins)
                    : aspire(move, iteration, guess, margins);
            if (worker.isAborted()) {
                if (index >= wanted && wanted == 1) {
                    // It has beaten the best move, though by how much is not known.
                    move.record(lower, new Iteration(iteration.depth(), Selectivity.P73));
                    moves.addFirst(moves.remove(index));
                }
                return false;
            }
            move.record(score, iteration);
            promote(index);
            if (index == 0) {
                nodesAfterFirstMove = worker.teamNodes();
            }
            expectsNoBetter = true;
        }
        return true;
    }

    /** Tests the moves from {@code from} on with all threads. The table makes going over them again cheap. */
    private boolean anyReaches(int from, Iteration iteration, int beta, Margins margins) {
        List<Move> rest = new ArrayList<>();
        for (RootMove move : moves.subList(from, moves.size())) {
            if (move.floor(iteration, endings) >= beta) {
                return true;
            }
            rest.add(move.move());
        }
        return worker.testTogether(position.player(), position.opponent(), rest, iteration.depth(), beta, margins)
                >= beta;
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
    private int aspire(RootMove move, Iteration iteration, int guess, Margins margins) {
        Position next = move.next();
        int alpha = guess - ASPIRATION.rounded();
        int beta = guess + ASPIRATION.rounded();
        for (int width = 2 * ASPIRATION.rounded(); ; width *= 2) {
            alpha = Math.max(alpha, -Score.INFINITE);
            beta = Math.min(beta, Score.INFINITE);
            int depth = move.depthAfter(iteration);
            int score = -worker.search(next.player(), next.opponent(), depth, -beta, -alpha, margins);
            if ((score > alpha && score < beta) || worker.isAborted()) {
                return Math.clamp(score, move.floor(iteration, endings), move.ceiling(iteration, endings));
            }
            if (score <= alpha) {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }

    /** Finds a final score by null windows alone. Such scores are even, so a right guess takes just two. */
    private int closeIn(RootMove move, Iteration iteration, int guess, int knownLower, Margins margins) {
        int step = 2 * Score.DISC;
        int lower = knownLower;
        int upper = highest;
        int score = Math.floorDiv(guess + Score.DISC, step) * step;
        while (lower < upper && !worker.isAborted()) {
            int beta = Math.clamp(score, lower + step, upper);
            score = test(move, iteration, beta, margins);
            if (score >= beta) {
                lower = score;
            } else {
                upper = score;
            }
        }
        return Math.clamp(lower, lowest, highest);
    }

    private int test(RootMove move, Iteration iteration, int beta, Margins margins) {
        Position next = move.next();
        int floor = move.floor(iteration, endings);
        if (floor >= beta) {
            return floor;
        }
        int score = -worker.test(next.player(), next.opponent(), move.depthAfter(iteration), 1 - beta, margins);
        return score < beta ? Math.max(score, floor) : Math.min(score, move.ceiling(iteration, endings));
    }
}
