package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One round of iterative deepening.
 *
 * @param depth in moves; the number of empty squares for an iteration that reaches the end
 */
record Iteration(int depth, Selectivity selectivity) {
    /** Up to this level the exact ending starts two empty squares sooner for each. */
    private static final int MAX_LOW_LEVEL = 10;

    /** How a higher level searches to the end, by the number of empty squares before its exact ending. */
    private static final List<Selectivity> ENDINGS =
            List.of(Selectivity.NONE, Selectivity.P99, Selectivity.P95, Selectivity.P87, Selectivity.P73);

    /** A selective iteration to the end costs about as much as a midgame search that stops this far short of it. */
    private static final int ENDGAME_REACH = 6;

    /** Before a proof, the midgame iterations only guess the score, and stop sooner. */
    private static final int PROOF_REACH = 12;

    /** From this many empty squares a search to the end gains from a more selective one before it. */
    private static final int MIN_EMPTIES_TO_LEAD_UP = 17;

    /** From how many empty squares a selective iteration repays its cost before a proof. */
    private static final Map<Selectivity, Integer> MIN_EMPTIES_TO_SEED =
            Map.of(Selectivity.P73, MIN_EMPTIES_TO_LEAD_UP, Selectivity.P95, 19, Selectivity.P99, 24);

    /** The iterations that lead up to a level's search. */
    static List<Iteration> forLevel(int level, int empties) {
        int beyondExact = empties - exactEmpties(level);
        if (beyondExact <= 0 && level < Limits.MAX_LEVEL) {
            return forProof(empties);
        }
        if (level <= MAX_LOW_LEVEL || beyondExact >= ENDINGS.size()) {
            return midgame(Math.max(1, level), midgameSelectivity(level));
        }
        List<Iteration> iterations = midgame(Math.min(level, empties - ENDGAME_REACH), Selectivity.P73);
        Selectivity last = ENDINGS.get(Math.max(0, beyondExact));
        for (Selectivity selectivity : Selectivity.values()) {
            if (selectivity == last || (selectivity.rank() < last.rank() && empties >= MIN_EMPTIES_TO_LEAD_UP)) {
                iterations.add(new Iteration(empties, selectivity));
            }
        }
        return iterations;
    }

    /** The cheapest way to a proof: just enough earlier iterations to guess the score and order the moves. */
    static List<Iteration> forProof(int empties) {
        List<Iteration> iterations = midgame(empties - PROOF_REACH, Selectivity.P73);
        for (Selectivity selectivity : Selectivity.values()) {
            if (empties >= MIN_EMPTIES_TO_SEED.getOrDefault(selectivity, Integer.MAX_VALUE)) {
                iterations.add(new Iteration(empties, selectivity));
            }
        }
        iterations.add(new Iteration(empties, Selectivity.NONE));
        return iterations;
    }

    /** From how many empty squares a level plays perfectly. */
    private static int exactEmpties(int level) {
        return level <= MAX_LOW_LEVEL
                ? Math.max(1, 2 * level)
                : Math.max(2 * MAX_LOW_LEVEL + (level - MAX_LOW_LEVEL) / 3, level + 4);
    }

    /**
     * A step down in confidence saves as many nodes as a ply costs, so only the shallowest levels can take one and still
     * cost more than the level below.
     */
    private static Selectivity midgameSelectivity(int level) {
        return switch (level) {
            case 0, 1, 2, 3, 4 -> Selectivity.NONE;
            case 5 -> Selectivity.P99;
            default -> Selectivity.P95;
        };
    }

    private static List<Iteration> midgame(int depth, Selectivity selectivity) {
        List<Iteration> iterations = new ArrayList<>();
        for (int reached = 1; reached <= depth; reached++) {
            iterations.add(new Iteration(reached, selectivity));
        }
        return iterations;
    }
}
