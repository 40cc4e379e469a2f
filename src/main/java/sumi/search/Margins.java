package sumi.search;

import sumi.eval.Score;
import sumi.eval.SearchError;

/** ProbCut's margins at one selectivity: by how much a cheap score must miss the window to stand for the deep one. */
final class Margins {
    private static final int SIDE = 65;

    private final Selectivity selectivity;
    private final short[] forStatic = new short[SIDE * SIDE];
    private final short[] forShallow = new short[SIDE * SIDE];

    Margins(SearchError error, Selectivity selectivity) {
        this.selectivity = selectivity;
        for (int empties = 1; empties < SIDE; empties++) {
            for (int depth = 1; depth <= empties; depth++) {
                double caution = staticCaution(empties, depth);
                int shallow = shallowDepth(empties, depth);
                forStatic[empties * SIDE + depth] = margin(caution * error.deviation(empties, depth, 0));
                forShallow[empties * SIDE + depth] = margin(error.deviation(empties, depth, shallow));
            }
        }
    }

    /** The depth of the search that predicts one of {@code depth}; 0 where only the static score is worth asking. */
    static int shallowDepth(int empties, int depth) {
        if (depth == empties) {
            return Math.max(0, (empties - 8) / 2);
        }
        return depth * 2 / 5;
    }

    /** A static score errs badly more often than its deviation says, which matters more the more is cut with it. */
    private static double staticCaution(int empties, int depth) {
        return depth == empties ? 1 + 0.06 * Math.max(0, depth - 10) : 1.1 + 0.1 * depth;
    }

    Selectivity selectivity() {
        return selectivity;
    }

    boolean cuts() {
        return selectivity != Selectivity.NONE;
    }

    int forStatic(int empties, int depth) {
        return forStatic[empties * SIDE + depth];
    }

    int forShallow(int empties, int depth) {
        return forShallow[empties * SIDE + depth];
    }

    /** With no selectivity, wider than any two scores are apart. */
    private short margin(double deviation) {
        return (short) Math.min(selectivity.deviations() * deviation * Score.DISC, 3 * Score.MAX);
    }
}
