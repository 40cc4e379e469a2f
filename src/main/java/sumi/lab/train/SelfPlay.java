package sumi.lab.train;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Weights;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.TranspositionTable;

/** Plays games and labels their positions by TD(lambda): each label blends its own search's score with the next label. */
final class SelfPlay {
    /** Random moves keep games from repeating, and show the network what mistakes look like. */
    private static final double EXPLORATION = 0.05;

    /** The search never asks the network about fewer empty squares than this. */
    static final int MIN_EMPTIES = 8;

    /** Small enough to stay in the cache: these searches are tiny. */
    private static final int TABLE_BYTES = 1 << 18;

    private final Weights weights;
    private final Starts starts;
    private final int depth;
    private final int exactEmpties;
    private final double lambda;

    private record Step(Position position, int score, boolean playedBest) {}

    SelfPlay(Weights weights, Starts starts, RoundPlan plan) {
        this.lambda = plan.lambda();
        this.weights = weights;
        this.starts = starts;
        this.depth = plan.depth();
        this.exactEmpties = plan.exactEmpties();
    }

    /** The same generator gives the same samples. */
    Samples play(int games, RandomGenerator random) {
        Samples samples = new Samples();
        try (Searcher searcher = new Searcher(weights, new TranspositionTable(TABLE_BYTES), 1)) {
            for (int game = 0; game < games; game++) {
                label(playGame(searcher, random), samples);
            }
        }
        return samples;
    }

    private List<Step> playGame(Searcher searcher, RandomGenerator random) {
        List<Step> steps = new ArrayList<>();
        Position position = starts.next(random);
        while (position.empties() >= MIN_EMPTIES && !position.isOver()) {
            Searcher.Verdict verdict = position.empties() <= exactEmpties
                    ? searcher.judge(position, position.empties(), Selectivity.NONE)
                    : searcher.judge(position, depth, Selectivity.P73);
            Move move = random.nextDouble() < EXPLORATION ? Starts.randomMove(position, random) : verdict.move();
            steps.add(new Step(position, verdict.score(), move.equals(verdict.move())));
            position = position.play(move);
        }
        return steps;
    }

    private void label(List<Step> steps, Samples samples) {
        double label = 0;
        for (int ply = steps.size() - 1; ply >= 0; ply--) {
            Step step = steps.get(ply);
            Position position = step.position();
            // What follows a random move says nothing of the position before it.
            boolean looksAhead = step.playedBest() && ply < steps.size() - 1 && position.empties() > exactEmpties;
            label = looksAhead ? (1 - lambda) * step.score() - lambda * label : step.score();
            if (!position.mustPass()) {
                samples.add(position.player(), position.opponent(), (int) Math.round(label));
            }
        }
    }
}
