package sumi.lab.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Evaluator;
import sumi.eval.Weights;
import sumi.lab.train.GameBatch.Ply;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.TranspositionTable;

/** Plays games, and notes the search's score at each move. */
final class SelfPlay {
    /** The search never asks the network about fewer empty squares than this. */
    static final int MIN_EMPTIES = 6;

    /** Random moves keep games from repeating, and show the network what mistakes look like. */
    private static final double RANDOM_SHARE = 0.03;

    /**
     * A network that sees only what follows good moves learns that whoever moved last stands well, and then odd and even
     * depths disagree. So this share of the moves is its own first choice, right or wrong, as at the leaves of a search.
     */
    private static final double STATIC_SHARE = 0.22;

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
        while (position.empties() >= MIN_EMPTIES && !position.isOver()) {
            if (position.mustPass()) {
                position = position.withTurnPassed();
            }
            boolean solves = position.empties() <= exactEmpties;
            Searcher.Verdict verdict = solves
                    ? searcher.judge(position, position.empties(), Selectivity.NONE)
                    : searcher.judge(position, depth, Selectivity.P73);
            double draw = random.nextDouble();
            Move move = verdict.move();
            if (draw < RANDOM_SHARE) {
                move = Starts.randomMove(position, random);
            } else if (draw < RANDOM_SHARE + STATIC_SHARE) {
                move = staticChoice(position, evaluator);
            }
            plies.add(new Ply(position, move, verdict.score(), !solves && move.equals(verdict.move())));
            position = position.play(move);
        }
        return plies;
    }

    private static Move staticChoice(Position position, Evaluator evaluator) {
        evaluator.set(position.player(), position.opponent());
        return Collections.min(position.legalMoves(), Comparator.comparingInt(move -> {
            long flips = position.opponent() ^ position.play(move).player();
            return evaluator.evaluateMove(position.player(), position.opponent(), move.square(), flips);
        }));
    }
}
