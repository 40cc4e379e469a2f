package sumi.lab.train;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import sumi.eval.Network;
import sumi.search.Selectivity;

/**
 * Fits by how much a network understates a lead, and multiplies the scores in its weights file by that.
 *
 * <p>Self-play is not perfect, and the side that leads has more to lose by that. So labels lie nearer to a draw than the
 * truth. Searches to the end show by how much.
 */
public final class ScaleFit {
    /** Earlier stages are too dear to search to the end. Their labels come from this one's, so they share its scale. */
    private static final int MAX_EMPTIES = 24;

    /** A larger lead cannot grow in proportion, as the board has only so many discs. */
    private static final double MAX_LEAD = 30;

    private ScaleFit() {}

    /** Searches {@code count} positions of the latest games for each number of empties. */
    public static List<StageReport> run(Path folder, int count, int threads, long seed) {
        Workspace workspace = new Workspace(folder);
        List<Double> scales = fit(new DepthSurvey(workspace, count, ScaleFit::depths, Selectivity.P87, threads, seed));
        Quantiser.correctStages(workspace.weights(), (model, stage) -> model.multiplyScores(stage, scales.get(stage)));
        return StageReport.allOf(StageReport.Finding.SCALE, scales);
    }

    private static List<Integer> depths(int empties) {
        return empties <= MAX_EMPTIES ? List.of(empties) : List.of();
    }

    /** By stage. It fits what to add to 1, so that a stage with no positions stays as it is. */
    private static List<Double> fit(DepthSurvey survey) {
        LeastSquares shortfalls = new LeastSquares(Network.STAGES);
        for (int empties = DepthSurvey.MIN_EMPTIES; empties <= MAX_EMPTIES; empties++) {
            for (double[] byDepth : survey.scores(empties)) {
                double[] estimates = new double[Network.STAGES];
                estimates[Network.stage(empties)] = byDepth[0];
                shortfalls.observe(estimates, byDepth[empties] - byDepth[0], Math.abs(byDepth[0]) <= MAX_LEAD ? 1 : 0);
            }
        }
        List<Double> solved = shortfalls.solve();
        return IntStream.range(0, Network.STAGES)
                .mapToObj(stage -> 1 + solved.get(Math.min(stage, Network.stage(MAX_EMPTIES))))
                .toList();
    }
}
