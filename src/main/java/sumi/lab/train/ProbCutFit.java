package sumi.lab.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import sumi.board.Color;
import sumi.board.Position;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.SearchError;
import sumi.eval.Weights;
import sumi.io.BadInputException;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.TranspositionTable;

/** Measures how far a network's shallow searches stray from its deep ones, and notes that in its weights file. */
public final class ProbCutFit {
    private static final int MIN_EMPTIES = 9;
    private static final int MAX_EMPTIES = 56;
    private static final int TABLE_BYTES = 1 << 22;

    private final Weights weights;
    private final int maxDepth;
    private final int maxSolvedEmpties;
    private final LeastSquares midgame = new LeastSquares(SearchError.MIDGAME_TERMS);
    private final LeastSquares endgame = new LeastSquares(SearchError.ENDGAME_TERMS);

    private ProbCutFit(Weights weights, int maxDepth) {
        this.weights = weights;
        this.maxDepth = maxDepth;
        // Solving from here costs about as much as the deepest search.
        this.maxSolvedEmpties = maxDepth + 12;
    }

    /** Searches {@code count} positions of the latest games for each number of empties, at every depth up to one. */
    public static SearchError run(Path folder, int count, int maxDepth, int threads, long seed) {
        if (count < 1 || maxDepth < 2 || maxDepth > 16) {
            throw new BadInputException("the fit needs at least 1 position, and a depth from 2 to 16");
        }
        Workspace workspace = new Workspace(folder);
        ProbCutFit fit = new ProbCutFit(Weights.read(workspace.weights()), maxDepth);
        Samples samples = latestGames(workspace);
        RandomGenerator random = new SplittableRandom(seed);
        List<Runnable> jobs = new ArrayList<>();
        double[][][] scores = new double[MAX_EMPTIES + 1][][];
        for (int empties = MIN_EMPTIES; empties <= MAX_EMPTIES; empties++) {
            List<Position> positions = pick(samples, empties, count, random);
            int phase = empties;
            jobs.add(() -> scores[phase] = fit.searchAll(positions));
        }
        Workers.runAll(threads, jobs);
        for (int empties = MIN_EMPTIES; empties <= MAX_EMPTIES; empties++) {
            fit.observe(empties, scores[empties]);
        }
        SearchError error = new SearchError(fit.midgame.solve(), fit.endgame.solve());
        Weights.rewrite(workspace.weights(), error);
        return error;
    }

    private static Samples latestGames(Workspace workspace) {
        for (int round = Checkpoint.read(workspace.checkpoint()).rounds(); round > 0; round--) {
            List<Path> batches = workspace.batches(round);
            if (!batches.isEmpty()) {
                return GameBatch.read(batches.getFirst()).firstSamples(Integer.MAX_VALUE, 0);
            }
        }
        throw new BadInputException(workspace.folder() + " holds no games to take positions from");
    }

    private static List<Position> pick(Samples samples, int empties, int count, RandomGenerator random) {
        List<Position> positions = new ArrayList<>();
        for (int i = 0; i < samples.size(); i++) {
            Position position = new Position(samples.player(i), samples.opponent(i), Color.BLACK);
            if (position.empties() == empties) {
                positions.add(position);
            }
        }
        Collections.shuffle(positions, random);
        return positions.subList(0, Math.min(count, positions.size()));
    }

    /** By position, then depth, in discs. A position that can be solved has that score at its number of empties. */
    private double[][] searchAll(List<Position> positions) {
        double[][] scores = new double[positions.size()][MAX_EMPTIES + 1];
        Evaluator evaluator = new Evaluator(weights.network());
        try (Searcher searcher = new Searcher(weights, new TranspositionTable(TABLE_BYTES), 1)) {
            for (int i = 0; i < scores.length; i++) {
                Position position = positions.get(i);
                evaluator.set(position.player(), position.opponent());
                scores[i][0] = Score.toDiscs(evaluator.evaluate(position.player(), position.opponent()));
                for (int depth : depths(position.empties())) {
                    scores[i][depth] = Score.toDiscs(
                            searcher.judge(position, depth, Selectivity.NONE).score());
                }
            }
        }
        return scores;
    }

    private List<Integer> depths(int empties) {
        List<Integer> depths = new ArrayList<>();
        for (int depth = 1; depth <= Math.min(maxDepth, empties - 1); depth++) {
            depths.add(depth);
        }
        if (empties <= maxSolvedEmpties) {
            depths.add(empties);
        }
        return depths;
    }

    private void observe(int empties, double[][] scores) {
        for (int deep : depths(empties)) {
            // The search never predicts from much more than half the depth.
            for (int shallow = 0; shallow < deep && shallow <= Math.min(maxDepth, deep / 2 + 1); shallow++) {
                double squares = 0;
                for (double[] byDepth : scores) {
                    squares += Math.pow(byDepth[deep] - byDepth[shallow], 2);
                }
                if (squares == 0) {
                    continue;
                }
                double logDeviation = Math.log(squares / scores.length) / 2;
                if (deep == empties) {
                    endgame.observe(SearchError.endgameTerms(empties, shallow), logDeviation, scores.length);
                } else {
                    midgame.observe(SearchError.midgameTerms(empties, deep, shallow), logDeviation, scores.length);
                }
            }
        }
    }
}
