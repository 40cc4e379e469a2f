package sumi.analysis;

import java.util.function.BooleanSupplier;
import sumi.search.Limits;

/**
 * Chooses the engines for estimates that should repeat. A record gets one thread and a table of its own, so that, with
 * the table cleared first, its scores depend neither on the other records nor on the threads or the shard.
 *
 * @param hashMegabytes for each engine
 * @param slow whether a record takes long enough that a lone one is better given all the threads
 */
record SearchPlan(int hashMegabytes, boolean slow) {
    private static final int MAX_SHALLOW_LEVEL = 8;
    private static final int MAX_QUICK_LEVEL = 16;
    private static final int MAX_QUICK_EMPTIES = 22;

    /** Clearing a large table would take longer than a shallow search. */
    static SearchPlan of(Limits limits, int exactEmpties) {
        if (limits.level() > MAX_QUICK_LEVEL || exactEmpties > MAX_QUICK_EMPTIES) {
            return new SearchPlan(128, true);
        }
        return new SearchPlan(limits.level() > MAX_SHALLOW_LEVEL || exactEmpties > MAX_QUICK_LEVEL ? 16 : 1, false);
    }

    /** It asks whether the record is the only one just where that matters, as a pipe would have to be waited for. */
    int engines(int threads, BooleanSupplier isOnly) {
        return slow && isOnly.getAsBoolean() ? 1 : threads;
    }
}
