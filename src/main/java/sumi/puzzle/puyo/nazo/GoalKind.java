package sumi.puzzle.puyo.nazo;

/** What a goal measures. */
public enum GoalKind {
    /** None of the colour is left. This kind alone has no number. */
    CLEAR,
    /** The colours popped, over all moves. */
    TOTAL_COLORS,
    /** The cells of the colour popped, over all moves. */
    TOTAL_CELLS,
    /** The length of one chain. */
    CHAIN,
    /** The length of a chain that leaves none of the colour. */
    CHAIN_AND_CLEAR,
    /** The colours popped in one step. */
    COLORS,
    /** The cells of the colour popped in one step. */
    CELLS,
    /** The groups of the colour popped in one step. */
    GROUPS,
    /** The size of one popped group of the colour. */
    GROUP_SIZE;

    boolean hasColor() {
        return this != TOTAL_COLORS && this != CHAIN && this != COLORS;
    }
}
