package sumi.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;

/** A position: the discs and the side to move. It is immutable. A move is {@code "f5"} or {@code "pass"}. */
public final class Board {
    private final Position position;

    Board(Position position) {
        this.position = position;
    }

    /** The position that a game starts from. */
    public static Board start() {
        return new Board(Position.START);
    }

    /**
     * Reads the text that {@link #toString} writes.
     *
     * @throws IllegalArgumentException if it is not a board
     */
    public static Board parse(String text) {
        return new Board(Arguments.checked(() -> Position.parse(text)));
    }

    /**
     * The board after these moves from the start, such as {@code "f5d6c3"}. Forced passes may be left out.
     *
     * @throws IllegalArgumentException if a move is not legal
     */
    public static Board ofTranscript(String moves) {
        return moves.isBlank() ? start() : GameRecord.parse(moves).boards().getLast();
    }

    public int blackDiscs() {
        return position.count(Color.BLACK);
    }

    public int whiteDiscs() {
        return position.count(Color.WHITE);
    }

    public int emptySquares() {
        return position.empties();
    }

    /** Whether neither side can move. */
    public boolean isOver() {
        return position.isOver();
    }

    public boolean isBlackToMove() {
        return position.toMove() == Color.BLACK;
    }

    /** The playable squares, from a1 to h8; a lone pass when one is forced; none when the game is over. */
    public List<String> legalMoves() {
        return position.legalMoves().stream().map(Move::toString).toList();
    }

    /**
     * The board after a move, in either letter case. A forced pass must be played like any other move.
     *
     * @throws IllegalArgumentException if the move is not legal
     */
    public Board play(String move) {
        return new Board(Arguments.checked(() -> position.play(Move.parse(move))));
    }

    /** 64 cells, a1, b1 to h8 ({@code X} black, {@code O} white, {@code -} empty), a space and the side to move. */
    @Override
    public String toString() {
        return position.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && position.equals(board.position);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    Position position() {
        return position;
    }
}
