package sumi.analysis;

import sumi.search.SolveMode;

/** Chooses the engines for each position of a file from those seen so far, so that it also works on a pipe. */
final class SolvePlan {
    /** Up to here threads gain more from a position each than from sharing one. */
    private static final int MAX_SMALL_EMPTIES = 22;

    /** Up to each of these, a larger table saves too few nodes to repay the setting up of its memory. */
    private static final int MAX_TINY_EMPTIES = 16;

    private static final int MAX_MEDIUM_EMPTIES = 26;
    private static final int MIN_HUGE_EMPTIES = 28;

    /** This many small positions in a row are taken as a sign of many more. */
    private static final int LONG_RUN = 4;

    private static final int TINY_HASH_MEGABYTES = 2;
    private static final int SMALL_HASH_MEGABYTES = 32;
    private static final int MEDIUM_HASH_MEGABYTES = 64;
    private static final int LARGE_HASH_MEGABYTES = 256;
    private static final int HUGE_HASH_MEGABYTES = 1024;

    private final int threads;
    private final SolveMode mode;

    private int smallInARow;
    private int mostEmpties;

    SolvePlan(int threads, SolveMode mode) {
        this.threads = threads;
        this.mode = mode;
    }

    /** Plans for the next position, which has this many empty squares. */
    void admit(int empties) {
        smallInARow = empties <= MAX_SMALL_EMPTIES ? Math.min(LONG_RUN, smallInARow + 1) : 0;
        mostEmpties = Math.max(mostEmpties, empties);
    }

    int engines() {
        return smallInARow == LONG_RUN ? threads : 1;
    }

    /** For all engines together. A lone engine's table never shrinks, since a new one would start empty. */
    int hashMegabytes() {
        if (mostEmpties <= MAX_TINY_EMPTIES) {
            return TINY_HASH_MEGABYTES * engines();
        }
        if (engines() > 1 || mostEmpties <= MAX_SMALL_EMPTIES) {
            return SMALL_HASH_MEGABYTES * engines();
        }
        if (mostEmpties <= MAX_MEDIUM_EMPTIES && mode != SolveMode.ALL_MOVES) {
            return MEDIUM_HASH_MEGABYTES;
        }
        return mostEmpties < MIN_HUGE_EMPTIES ? LARGE_HASH_MEGABYTES : HUGE_HASH_MEGABYTES;
    }
}
