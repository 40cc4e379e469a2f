package sumi.repair;

import org.jspecify.annotations.Nullable;
import sumi.game.Result;

/**
 * How unlikely each slip of the pen is. A cost is minus the natural logarithm of a probability, so costs add up. These
 * are judgements, not measurements: a faulty sheet has about one slip in its 60 moves, which makes a common kind cost
 * ln 240 = 5.5 at any one move.
 */
final class SlipCosts {
    static final double LEFT_OUT = 5.5;

    /** Whoever misses a move often misses the next one too. */
    static final double LEFT_OUT_TOO = 3;

    /** What little could be read of an illegible entry was wrong. */
    static final double MISREAD = 7;

    static final double WRITTEN_TWICE = 6;
    static final double EXTRA_SQUARE = 10;

    /** An illegible entry may be a blot, or a number that was skipped. */
    static final double EXTRA_ILLEGIBLE = 4;

    /** The sheet leaves out the game's last few moves. */
    static final double STOPS_SHORT = 3.5;

    /** The game was given up, or the sheet was, too early to tell how it went on. */
    static final double UNFINISHED = 6;

    /** The least that it costs to be rid of a legible entry. */
    static final double LEAST_FOR_A_SQUARE = WRITTEN_TWICE;

    static final int FARTHEST_SWAP = 4;

    private static final double MISWRITTEN = 5.2;

    private SlipCosts() {}

    /** A wrong square is mostly beside the right one, or its mirror image, or else has one coordinate right. */
    static double miswritten(int written, int played) {
        int rows = Math.abs(written / 8 - played / 8);
        int columns = Math.abs(written % 8 - played % 8);
        boolean rowMirrored = written / 8 + played / 8 == 7;
        boolean columnMirrored = written % 8 + played % 8 == 7;
        boolean isTransposed = written / 8 == played % 8 && written % 8 == played / 8;
        if (rows + columns == 1) {
            return MISWRITTEN + 2.2;
        }
        if ((rows == 1 && columns == 1)
                || isTransposed
                || ((rowMirrored || rows == 0) && (columnMirrored || columns == 0))) {
            return MISWRITTEN + 3.4;
        }
        return MISWRITTEN + (rows == 0 || columns == 0 ? 4.2 : 5.4);
    }

    /** Two moves that are {@code distance} apart: neighbours, one player's two in a row, or any others. */
    static double swapped(int distance) {
        return distance == 1 ? 5.7 : distance == 2 ? 6.5 : 9;
    }

    /** A finished game whose count gives Black this lead, beside the result that was written down. */
    static double miscounted(@Nullable Result written, double margin) {
        if (written == null || written.margin() == margin) {
            return 0;
        }
        if (written.ending() != Result.Ending.COUNT) {
            return Math.signum(written.margin()) == Math.signum(margin) ? 0 : 3;
        }
        boolean isNear = Math.abs(written.margin() - margin) <= 2 || written.margin() == -margin;
        return isNear ? 7 : 9.5;
    }
}
