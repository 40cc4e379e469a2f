package sumi.lab.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sumi.eval.SearchError;
import sumi.eval.WeightsFile;
import sumi.io.BadInputException;
import sumi.search.Selectivity;

/** Measures how far a network's shallow searches stray from its deep ones, and notes that in its weights file. */
public final class ProbCutFit {
    private final int maxDepth;
    private final int maxSolvedEmpties;
    private final LeastSquares midgame = new LeastSquares(SearchError.MIDGAME_TERMS);
    private final LeastSquares endgame = new LeastSquares(SearchError.ENDGAME_TERMS);

    private ProbCutFit(int maxDepth) {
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
        ProbCutFit fit = new ProbCutFit(maxDepth);
        DepthSurvey survey = new DepthSurvey(workspace, count, fit::depths, Selectivity.NONE, threads, seed);
        for (int empties = DepthSurvey.MIN_EMPTIES; empties <= DepthSurvey.MAX_EMPTIES; empties++) {
            fit.observe(empties, survey.scores(empties));
        }
        SearchError error = new SearchError(fit.midgame.solve(), fit.endgame.solve());
        WeightsFile.read(workspace.weights()).with(error).write(workspace.weights());
        return error;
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
