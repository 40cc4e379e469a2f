package sumi.search;

import java.util.ArrayList;
import java.util.List;

/**
 * One round of iterative deepening.
 *
 * @param depth in moves; the number of empty squares for a pass that reaches the end
 */
record Pass(int depth, Selectivity selectivity) {
    /** Up to this level nothing is cut, so the same position always gets the same scores. */
    private static final int MAX_FULL_WIDTH_LEVEL = 10;

    /** A selective pass to the end costs about as much as a midgame search that stops this far short of it. */
    private static final int ENDGAME_REACH = 6;

    /** Before a proof, the midgame passes only guess the score, and stop sooner. */
    private static final int PROOF_REACH = 12;

    /** From this many empty squares the boldest selective pass repays its cost. A more cautious one needs more. */
    private static final int MIN_EMPTIES_TO_SEED = 17;

    /** The passes that lead up to a level's search. */
    static List<Pass> forLevel(int level, int empties) {
        int beyondExact = empties - exactEmpties(level);
        if (beyondExact <= 0 && level < Limits.MAX_LEVEL) {
            return forProof(empties);
        }
        boolean fullWidth = level <= MAX_FULL_WIDTH_LEVEL;
        if (fullWidth || beyondExact > 6) {
            return midgame(Math.max(1, level), midgameSelectivity(level));
        }
        List<Pass> passes = midgame(Math.min(level, empties - ENDGAME_REACH), Selectivity.P73);
        Selectivity last = beyondExact <= 0
                ? Selectivity.NONE
                : beyondExact <= 2 ? Selectivity.P99 : beyondExact <= 4 ? Selectivity.P95 : Selectivity.P87;
        for (Selectivity selectivity : Selectivity.values()) {
            if (selectivity == last || (selectivity.rank() < last.rank() && empties >= MIN_EMPTIES_TO_SEED)) {
                passes.add(new Pass(empties, selectivity));
            }
        }
        return passes;
    }

    /** The cheapest way to a proof: just enough earlier passes to guess the score and order the moves. */
    static List<Pass> forProof(int empties) {
        List<Pass> passes = midgame(empties - PROOF_REACH, Selectivity.P73);
        List<Selectivity> seeds = List.of(Selectivity.P73, Selectivity.P95, Selectivity.P99);
        for (int i = 0; i < seeds.size() && empties >= MIN_EMPTIES_TO_SEED + 2 * i; i++) {
            passes.add(new Pass(empties, seeds.get(i)));
        }
        passes.add(new Pass(empties, Selectivity.NONE));
        return passes;
    }

    /** From how many empty squares a level plays perfectly. */
    private static int exactEmpties(int level) {
        return level <= MAX_FULL_WIDTH_LEVEL
                ? Math.max(1, 2 * level)
                : Math.max(2 * MAX_FULL_WIDTH_LEVEL + (level - MAX_FULL_WIDTH_LEVEL) / 3, level + 4);
    }

    /** Selectivity comes in by steps, so that no level is weaker than the one below. */
    private static Selectivity midgameSelectivity(int level) {
        if (level <= MAX_FULL_WIDTH_LEVEL) {
            return Selectivity.NONE;
        }
        if (level <= 12) {
            return Selectivity.P99;
        }
        if (level <= 14) {
            return Selectivity.P95;
        }
        return level <= 17 ? Selectivity.P87 : Selectivity.P73;
    }

    private static List<Pass> midgame(int depth, Selectivity selectivity) {
        List<Pass> passes = new ArrayList<>();
        for (int reached = 1; reached <= depth; reached++) {
            passes.add(new Pass(reached, selectivity));
        }
        return passes;
    }
}
