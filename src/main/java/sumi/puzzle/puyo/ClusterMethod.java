package sumi.puzzle.puyo;

import java.util.Locale;

/**
 * The ways to find the cells of one colour that lie in groups of at least {@code min}.
 *
 * <p>A board is either one word of 8×8 cells, a byte a row, or an array with a word a row.
 */
public enum ClusterMethod {
    DFS,
    FLOOD,
    /** Holds only for a minimum of {@link #POP_SIZE}. */
    NEIGHBORS;

    /** The size at which a group pops in the game. */
    public static final int POP_SIZE = 4;

    public static ClusterMethod fastestFor(int min) {
        return min == POP_SIZE ? NEIGHBORS : FLOOD;
    }

    long find(long board, int min) {
        return switch (this) {
            case DFS -> DepthFirst.find(board, min);
            case FLOOD -> Flood.find(board, min);
            case NEIGHBORS -> Neighbors.find(board);
        };
    }

    long[] find(long[] rows, int min) {
        return switch (this) {
            case DFS -> DepthFirst.find(rows, min);
            case FLOOD -> Flood.find(rows, min);
            case NEIGHBORS -> Neighbors.find(rows);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
