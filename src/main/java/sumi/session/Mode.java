package sumi.session;

import java.util.Locale;
import sumi.board.Color;
import sumi.io.BadInputException;

/** The sides that the engine plays unasked, with Edax's numbers. */
public enum Mode {
    WHITE("0"),
    BLACK("1"),
    BOTH("2"),
    NONE("3");

    private final String number;

    Mode(String number) {
        this.number = number;
    }

    public static Mode parse(String word) {
        for (Mode mode : values()) {
            if (word.equals(mode.number) || word.equalsIgnoreCase(mode.name())) {
                return mode;
            }
        }
        throw new BadInputException("'" + word + "' is not a mode: expected white, black, both or none (0 to 3)");
    }

    public boolean enginePlays(Color side) {
        return this == BOTH || this == (side == Color.BLACK ? BLACK : WHITE);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
