package sumi.search;

/** What a solve proves. */
public enum SolveMode {
    /** A best move and its score. */
    BEST_MOVE,
    /** Only who wins: the score is +1, 0 or -1. */
    WIN_LOSS_DRAW,
    /** The score of every move. */
    ALL_MOVES
}
