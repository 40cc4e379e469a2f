package sumi.gui;

import sumi.board.Color;

/** Who has which side. */
enum Players {
    USER_IS_BLACK("Play Black"),
    USER_IS_WHITE("Play White"),
    USER_ALONE("Play Both Sides"),
    ENGINE_ALONE("Watch the Engine");

    private final String label;

    Players(String label) {
        this.label = label;
    }

    boolean isEngine(Color side) {
        return this == ENGINE_ALONE || this == (side == Color.BLACK ? USER_IS_WHITE : USER_IS_BLACK);
    }

    @Override
    public String toString() {
        return label;
    }
}
