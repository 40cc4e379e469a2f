package sumi.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;

/** A square to play on, or a pass. Squares count from a1 = 0, b1 = 1 to h8 = 63, as the bits of a bitboard do. */
public record Move(int square) {
    public static final int PASS_SQUARE = 64;
    public static final Move PASS = new Move(PASS_SQUARE);

    public Move {
        if (square < 0 || square > PASS_SQUARE) {
            throw new IllegalArgumentException("no such square: " + square);
        }
    }

    public static Move at(int row, int column) {
        return new Move(row * 8 + column);
    }

    /** The moves of a bitboard, from a1 to h8. */
    public static List<Move> allIn(long squares) {
        List<Move> moves = new ArrayList<>();
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            moves.add(new Move(Long.numberOfTrailingZeros(rest)));
        }
        return List.copyOf(moves);
    }

    /** {@code f5 d6 pass}. */
    public static String spaced(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(joining(" "));
    }

    /** Reads {@code f5}, or a pass as {@code pass}, {@code pa}, {@code ps} or {@code --}, in any letter case. */
    public static Optional<Move> tryParse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.equals("pass") || word.equals("pa") || word.equals("ps") || word.equals("--")) {
            return Optional.of(PASS);
        }
        if (word.length() != 2) {
            return Optional.empty();
        }
        int column = word.charAt(0) - 'a';
        int row = word.charAt(1) - '1';
        return column >= 0 && column < 8 && row >= 0 && row < 8 ? Optional.of(at(row, column)) : Optional.empty();
    }

    public static Move parse(String text) {
        return tryParse(text)
                .orElseThrow(() -> new BadInputException("'" + text + "' is not a move: expected a1 to h8, or pass"));
    }

    public boolean isPass() {
        return square == PASS_SQUARE;
    }

    public int row() {
        return square / 8;
    }

    public int column() {
        return square % 8;
    }

    /** The square as a bitboard; empty for a pass. */
    public long bit() {
        return isPass() ? 0 : 1L << square;
    }

    /** Written out, since making a record's own would slow every start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && square == move.square;
    }

    @Override
    public int hashCode() {
        return square;
    }

    @Override
    public String toString() {
        return isPass() ? "pass" : String.valueOf(new char[] {(char) ('a' + column()), (char) ('1' + row())});
    }
}
