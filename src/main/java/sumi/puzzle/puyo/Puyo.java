package sumi.puzzle.puyo;

import java.util.List;
import java.util.OptionalLong;

/** What a cell holds. In a {@link sumi.puzzle.grid.Grid} its value is its {@link #code()}. */
public enum Puyo {
    EMPTY(0, '.'),
    RED(1, 'R'),
    GREEN(2, 'G'),
    BLUE(3, 'B'),
    YELLOW(4, 'Y'),
    PURPLE(5, 'P'),
    GARBAGE(6, 'O'),
    /** The one colour of a board of ones and zeros. */
    PLAIN(7, '1');

    public static final List<Puyo> COLORS = List.of(RED, GREEN, BLUE, YELLOW, PURPLE);
    private static final Puyo[] BY_CODE = values();

    private final int code;
    private final char symbol;

    Puyo(int code, char symbol) {
        this.code = code;
        this.symbol = symbol;
    }

    public static Puyo ofCode(long code) {
        return BY_CODE[(int) code];
    }

    /** The code of a letter in either case, or of {@code .} or {@code 1}. */
    static OptionalLong codeOf(String text) {
        for (Puyo puyo : BY_CODE) {
            if (text.equalsIgnoreCase(puyo.symbol())) {
                return OptionalLong.of(puyo.code);
            }
        }
        return OptionalLong.empty();
    }

    public int code() {
        return code;
    }

    public String symbol() {
        return String.valueOf(symbol);
    }

    boolean connects() {
        return this != EMPTY && this != GARBAGE;
    }
}
