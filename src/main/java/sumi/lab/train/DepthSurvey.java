package sumi.lab.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import sumi.board.Color;
import sumi.board.Position;
import sumi.eval.Evaluator;
import sumi.eval.Score;
import sumi.eval.Weights;
import sumi.io.BadInputException;
import sumi.lab.Workers;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.TranspositionTable;

/** The scores that a folder's weights give to positions from its latest games, at several depths. */
final class DepthSurvey {
    static final int MIN_EMPTIES = 9;
    static final int MAX_EMPTIES = 56;

    private static final int TABLE_BYTES = 1 << 22;

    private final double[][][] scores = new double[MAX_EMPTIES + 1][][];

    /** Searches {@code count} positions for each number of empties, at the depths that are given for that number. */
    DepthSurvey(
            Workspace workspace,
            int count,
            IntFunction<List<Integer>> depths,
            Selectivity selectivity,
            int threads,
            long seed) {
        Weights weights = Weights.read(workspace.weights());
        Samples samples = latestGames(workspace);
        RandomGenerator random = new SplittableRandom(seed);
        List<Runnable> jobs = new ArrayList<>();
        for (int empties = MIN_EMPTIES; empties <= MAX_EMPTIES; empties++) {
            List<Position> positions = pick(samples, empties, count, random);
            int phase = empties;
            jobs.add(() -> scores[phase] = searchAll(weights, positions, depths.apply(phase), selectivity));
        }
        Workers.runAll(threads, jobs);
    }

    /** By position, then depth, in discs. Depth 0 holds the static score. */
    double[][] scores(int empties) {
        return scores[empties];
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

    private static double[][] searchAll(
            Weights weights, List<Position> positions, List<Integer> depths, Selectivity selectivity) {
        double[][] scores = new double[positions.size()][MAX_EMPTIES + 1];
        Evaluator evaluator = new Evaluator(weights.network());
        try (Searcher searcher = new Searcher(weights, new TranspositionTable(TABLE_BYTES), 1)) {
            for (int i = 0; i < scores.length; i++) {
                Position position = positions.get(i);
                evaluator.set(position.player(), position.opponent());
                scores[i][0] = Score.toDiscs(evaluator.evaluate(position.player(), position.opponent()));
                for (int depth : depths) {
                    scores[i][depth] = Score.toDiscs(
                            searcher.judge(position, depth, selectivity).score());
                }
            }
        }
        return scores;
    }
}
