package sumi.board;

/** A side. Black moves first. */
public enum Color {
    BLACK,
    WHITE;

    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** {@code X} or {@code O}, as in a board's text. */
    public char symbol() {
        return this == BLACK ? 'X' : 'O';
    }

    @Override
    public String toString() {
        return this == BLACK ? "Black" : "White";
    }

    /** Whose move it is if nobody has passed: Black's when the number of discs is even. */
    public static Color byParity(long discs) {
        return Long.bitCount(discs) % 2 == 0 ? BLACK : WHITE;
    }
}
