package sumi.gui.board;

/** What can be shown on the board besides the game. */
public enum BoardOverlay {
    MOBILITY,
    STABLE_DISCS,
    PARITY
}
