package sumi.lab.train;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import sumi.eval.Network;
import sumi.search.Selectivity;

/**
 * Fits what having the move is worth, beyond what the network says, and adds that to its weights file.
 *
 * <p>The leaves of an odd depth have the opponent to move, and those of an even one the player. So a network that
 * underrates the mover scores odd depths too high and even ones too low, and their gap is the sum of the two errors.
 */
public final class TempoFit {
    /** The gap matters in deep searches, and depths 1 and 2 are the least like them. */
    private static final int MIN_DEPTH = 3;

    private static final int MAX_DEPTH = 6;

    private TempoFit() {}

    /** Searches {@code count} positions of the latest games for each number of empties. */
    public static List<StageReport> run(Path folder, int count, int threads, long seed) {
        Workspace workspace = new Workspace(folder);
        List<Double> tempos = fit(new DepthSurvey(workspace, count, TempoFit::depths, Selectivity.NONE, threads, seed));
        Quantiser.correctStages(workspace.weights(), (model, stage) -> model.addToScores(stage, tempos.get(stage)));
        return StageReport.allOf(StageReport.Finding.TEMPO, tempos);
    }

    private static List<Integer> depths(int empties) {
        return IntStream.rangeClosed(MIN_DEPTH, Math.min(MAX_DEPTH, empties - SelfPlay.MIN_EMPTIES))
                .boxed()
                .toList();
    }

    /** By stage, in discs. */
    private static List<Double> fit(DepthSurvey survey) {
        LeastSquares tempos = new LeastSquares(Network.STAGES);
        for (int empties = DepthSurvey.MIN_EMPTIES; empties <= DepthSurvey.MAX_EMPTIES; empties++) {
            List<Integer> depths = depths(empties);
            for (int depth : depths.subList(1, depths.size())) {
                double[] leafStages = new double[Network.STAGES];
                leafStages[Network.stage(empties - depth)]++;
                leafStages[Network.stage(empties - depth + 1)]++;
                for (double[] byDepth : survey.scores(empties)) {
                    double rise = byDepth[depth] - byDepth[depth - 1];
                    tempos.observe(leafStages, depth % 2 == 1 ? rise : -rise, 1);
                }
            }
        }
        return tempos.solve();
    }
}
