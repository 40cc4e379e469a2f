package sumi.search;

import sumi.eval.Score;
import sumi.eval.SearchError;

/** ProbCut's margins at one selectivity: by how much a cheap score must miss the window to stand for the deep one. */
final class Margins {
    private static final int SIDE = 65;

    /** A static score errs badly more often than its deviation says, which matters more the more is cut with it. */
    private static final double STATIC_CAUTION_PER_PLY = 0.06;

    private final Selectivity selectivity;
    private final short[] forStatic = new short[SIDE * SIDE];
    private final short[] forShallow = new short[SIDE * SIDE];

    Margins(SearchError error, Selectivity selectivity) {
        this.selectivity = selectivity;
        for (int empties = 1; empties < SIDE; empties++) {
            for (int depth = 1; depth <= empties; depth++) {
                double caution = 1 + STATIC_CAUTION_PER_PLY * (depth == empties ? Math.max(0, depth - 10) : depth);
                int shallow = shallowDepth(empties, depth);
                forStatic[empties * SIDE + depth] = margin(caution * error.deviation(empties, depth, 0));
                forShallow[empties * SIDE + depth] = margin(error.deviation(empties, depth, shallow));
            }
        }
    }

    /** The depth of the search that predicts one of {@code depth}; 0 where only the static score is worth asking. */
    static int shallowDepth(int empties, int depth) {
        if (depth == empties) {
            return Math.max(0, (empties - 10) / 2);
        }
        // The same parity as the deep search, since the side that moves last looks better than it is.
        return depth < 3 ? 0 : depth / 4 * 2 + depth % 2;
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
