package sumi.search;

import sumi.eval.Score;
import sumi.eval.SearchError;

/** ProbCut's margins at one selectivity: by how much a cheap score must miss the window to stand for the deep one. */
final class Margins {
    /** What a {@link #staticShare} is a share of. */
    static final int WHOLE = 256;

    private static final int SIDE = 65;

    /** The static score's share in the score of a node one ply from the leaves. Two plies up it is the same; then it fades. */
    private static final Tunable STATIC_SHARE = Tunable.of("staticShare", 0.3, 0.06);

    /** The depth of ProbCut's search, as a share of the depth that it stands for. */
    private static final Tunable SHALLOW_SHARE = Tunable.of("shallowShare", 0.48, 0.05);

    // What each margin is multiplied by. The more a cut leaves out, the more its errors matter.
    private static final Tunable STATIC_CAUTION = Tunable.of("staticCaution", 0.6, 0.12);
    private static final Tunable STATIC_CAUTION_A_PLY = Tunable.of("staticCautionAPly", 0.15, 0.035);
    private static final Tunable REFUTATION_CAUTION = Tunable.of("refutationCaution", 1.28, 0.18);
    private static final Tunable PROBCUT_CAUTION = Tunable.of("probCutCaution", 0.8, 0.12);
    private static final Tunable END_STATIC_CAUTION = Tunable.of("endStaticCaution", 1, 0.15);
    private static final Tunable END_STATIC_CAUTION_A_PLY = Tunable.of("endStaticCautionAPly", 0.06, 0.02);
    private static final Tunable END_PROBCUT_CAUTION = Tunable.of("endProbCutCaution", 1, 0.12);

    private final SearchError error;
    private final Selectivity selectivity;
    private final short[] forStatic = new short[SIDE * SIDE];
    private final short[] forStaticRefutation = new short[SIDE * SIDE];
    private final short[] forShallow = new short[SIDE * SIDE];
    private final byte[] shallowDepths = new byte[SIDE * SIDE];
    private final int[] staticShares = new int[SIDE];
    private int tunablesChanges = -1;
    private int readyEmpties;

    Margins(SearchError error, Selectivity selectivity) {
        this.error = error;
        this.selectivity = selectivity;
    }

    /**
     * Works out the margins that a search from {@code mostEmpties} lacks, for the {@link Tunable}s as they stand. Call it
     * between searches.
     */
    Margins readyFor(int mostEmpties) {
        if (tunablesChanges != Tunable.changes()) {
            tunablesChanges = Tunable.changes();
            readyEmpties = 0;
            for (int depth = 1; depth < SIDE && cuts(); depth++) {
                staticShares[depth] = (int) (WHOLE * STATIC_SHARE.value() / Math.max(1, depth - 1));
            }
        }
        while (readyEmpties < mostEmpties) {
            setAllDepths(++readyEmpties);
        }
        return this;
    }

    Selectivity selectivity() {
        return selectivity;
    }

    boolean cuts() {
        return selectivity != Selectivity.NONE;
    }

    /** The depth of the search that predicts one of {@code depth}; 0 where only the static score is worth asking. */
    int shallowDepth(int empties, int depth) {
        return shallowDepths[empties * SIDE + depth];
    }

    /**
     * How much of a node's score is its own static score, in a selective search. The best of several estimates is too
     * hopeful, and the static score errs in other ways, so the blend is nearer the truth than either.
     */
    int staticShare(int depth) {
        return staticShares[depth];
    }

    int forStatic(int empties, int depth) {
        return forStatic[empties * SIDE + depth];
    }

    /** To take a move for good enough unsearched. That settles a whole node, so it is wider than to drop one move. */
    int forStaticRefutation(int empties, int depth) {
        return forStaticRefutation[empties * SIDE + depth];
    }

    int forShallow(int empties, int depth) {
        return forShallow[empties * SIDE + depth];
    }

    private void setAllDepths(int empties) {
        for (int depth = 1; depth < empties; depth++) {
            double caution = STATIC_CAUTION.value() + STATIC_CAUTION_A_PLY.value() * depth;
            set(empties, depth, (int) (depth * SHALLOW_SHARE.value()), caution, PROBCUT_CAUTION.value());
        }
        double caution = END_STATIC_CAUTION.value() + END_STATIC_CAUTION_A_PLY.value() * Math.max(0, empties - 10);
        set(empties, empties, Math.max(0, (empties - 8) / 2), caution, END_PROBCUT_CAUTION.value());
    }

    private void set(int empties, int depth, int shallow, double staticCaution, double shallowCaution) {
        shallowDepths[empties * SIDE + depth] = (byte) shallow;
        double staticDeviation = staticCaution * error.deviation(empties, depth, 0);
        forStatic[empties * SIDE + depth] = margin(staticDeviation);
        forStaticRefutation[empties * SIDE + depth] = margin(REFUTATION_CAUTION.value() * staticDeviation);
        forShallow[empties * SIDE + depth] = margin(shallowCaution * error.deviation(empties, depth, shallow));
    }

    /** With no selectivity, wider than any two scores are apart. */
    private short margin(double deviation) {
        return (short) Math.min(selectivity.deviations() * deviation * Score.DISC, 3 * Score.MAX);
    }
}
