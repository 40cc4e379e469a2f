package sumi.lab.train;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.Weights;
import sumi.lab.train.GameBatch.Ply;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.TranspositionTable;

/** Plays games, and notes the search's score at each move. */
final class SelfPlay {
    /** The search never asks the network about fewer empty squares than this. */
    static final int MIN_EMPTIES = 6;

    /** Random moves show the network what blunders look like. */
    private static final double RANDOM_SHARE = 0.02;

    /**
     * A network that sees only what follows good moves learns that whoever moved last stands well, and then odd and even
     * depths disagree. So this share of the moves is chosen on the static score, right or wrong, as in a search's tree.
     */
    private static final double UNSEARCHED_SHARE = 0.25;

    /** The noise, in discs, on the static scores that choose such a move. */
    private static final double NOISE = 1;

    /** Many games share a start, so their first moves are unsearched, with more noise. */
    private static final int VARIED_PLIES = 2;

    private static final double VARIED_NOISE = 2.5;

    /** Games are decided in close positions, so in this share of them the side that leads makes the mistakes. */
    private static final double CLOSE_GAME_SHARE = 0.6;

    /** The lead, in discs, that doubles the share of unsearched moves in such a game. */
    private static final double LARGE_LEAD = 6;

    /** Small enough to stay in the cache: these searches are tiny. */
    private static final int TABLE_BYTES = 1 << 18;

    private final Weights weights;
    private final Starts starts;
    private final int depth;
    private final int exactEmpties;

    SelfPlay(Weights weights, Starts starts, RoundPlan plan) {
        this.weights = weights;
        this.starts = starts;
        this.depth = plan.depth();
        this.exactEmpties = plan.exactEmpties();
    }

    /** The same generator gives the same games. */
    List<List<Ply>> play(int count, RandomGenerator random) {
        List<List<Ply>> games = new ArrayList<>();
        Evaluator evaluator = new Evaluator(weights.network());
        try (Searcher searcher = new Searcher(weights, new TranspositionTable(TABLE_BYTES), 1)) {
            for (int game = 0; game < count; game++) {
                games.add(playGame(searcher, evaluator, random));
            }
        }
        games.removeIf(List::isEmpty);
        return games;
    }

    private List<Ply> playGame(Searcher searcher, Evaluator evaluator, RandomGenerator random) {
        List<Ply> plies = new ArrayList<>();
        Position position = starts.next(random);
        boolean staysClose = random.nextDouble() < CLOSE_GAME_SHARE;
        while (position.empties() >= MIN_EMPTIES && !position.isOver()) {
            if (position.mustPass()) {
                position = position.withTurnPassed();
            }
            boolean solves = position.empties() <= exactEmpties;
            Searcher.Verdict verdict = solves
                    ? searcher.judge(position, position.empties(), Selectivity.NONE)
                    : searcher.judge(position, depth, Selectivity.P73);
            double lead = staysClose ? Score.toDiscs(verdict.score()) / LARGE_LEAD : 0;
            double draw = random.nextDouble();
            Move move = verdict.move();
            if (plies.size() < VARIED_PLIES) {
                move = unsearchedMove(position, evaluator, VARIED_NOISE, random);
            } else if (draw < RANDOM_SHARE) {
                move = Starts.randomMove(position, random);
            } else if (draw < UNSEARCHED_SHARE * (1 + Math.clamp(lead, -0.6, 1))) {
                move = unsearchedMove(position, evaluator, NOISE * (1 + 2 * Math.clamp(lead, 0, 2)), random);
            }
            plies.add(new Ply(position, move, verdict.score(), !solves && move.equals(verdict.move())));
            position = position.play(move);
        }
        return plies;
    }

    /** With Gumbel noise, each {@code noise} discs that a move seems to lose make it e times less likely. */
    private static Move unsearchedMove(Position position, Evaluator evaluator, double noise, RandomGenerator random) {
        evaluator.set(position.player(), position.opponent());
        Move best = Move.PASS;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Move move : position.legalMoves()) {
            long flips = position.opponent() ^ position.play(move).player();
            int reply = evaluator.evaluateMove(position.player(), position.opponent(), move.square(), flips);
            double score = -Score.toDiscs(reply) - noise * Math.log(random.nextExponential());
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }
}
