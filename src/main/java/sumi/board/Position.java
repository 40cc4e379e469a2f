package sumi.board;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sumi.io.BadInputException;

/**
 * The discs on the board and the side to move.
 *
 * <p>It uses the scalar kernel, which needs no warm-up; the search works on the bare bitboards instead.
 *
 * @param player the discs of the side to move
 * @param opponent the other side's discs
 */
public record Position(long player, long opponent, Color toMove) {
    public static final Position START = new Position(0x0000000810000000L, 0x0000001008000000L, Color.BLACK);

    private static final Kernel RULES = new ScalarKernel();

    public Position {
        if ((player & opponent) != 0) {
            throw new IllegalArgumentException("a square holds two discs");
        }
    }

    public static Position of(long black, long white, Color toMove) {
        return toMove == Color.BLACK ? new Position(black, white, toMove) : new Position(white, black, toMove);
    }

    /** Reads 64 cells and the side to move; see {@link BoardText} for the spellings. */
    public static Position parse(String text) {
        return BoardText.parse(text);
    }

    public long discs(Color color) {
        return color == toMove ? player : opponent;
    }

    public int count(Color color) {
        return Long.bitCount(discs(color));
    }

    public int empties() {
        return Long.bitCount(~(player | opponent));
    }

    public Optional<Color> discAt(int square) {
        if ((player >>> square & 1) != 0) {
            return Optional.of(toMove);
        }
        return (opponent >>> square & 1) != 0 ? Optional.of(toMove.opponent()) : Optional.empty();
    }

    /** The squares that the side to move can play on, as a bitboard. */
    public long mobility() {
        return RULES.mobility(player, opponent);
    }

    /** The playable squares; a lone pass when one is forced; nothing when the game is over. */
    public List<Move> legalMoves() {
        return mustPass() ? List.of(Move.PASS) : Move.allIn(mobility());
    }

    /** Whether the side to move has no move while the other side has one. */
    public boolean mustPass() {
        return mobility() == 0 && RULES.mobility(opponent, player) != 0;
    }

    public boolean isOver() {
        return mobility() == 0 && RULES.mobility(opponent, player) == 0;
    }

    public boolean isLegal(Move move) {
        return move.isPass() ? mustPass() : (mobility() & move.bit()) != 0;
    }

    /** The position after a move. An illegal one is refused with the reason. */
    public Position play(Move move) {
        if (!isLegal(move)) {
            throw new BadInputException("illegal move " + move + ": " + whyIllegal(move));
        }
        long flips = move.isPass() ? 0 : RULES.flips(move.square(), player, opponent);
        return new Position(opponent ^ flips, player ^ flips ^ move.bit(), toMove.opponent());
    }

    /** The same discs with the other side to move, whether or not a pass is legal. */
    public Position withTurnPassed() {
        return new Position(opponent, player, toMove.opponent());
    }

    /** The score for the side to move if the game ended here. */
    public int finalScore() {
        return Bitboards.finalScore(player, opponent);
    }

    private String whyIllegal(Move move) {
        if (isOver()) {
            return "the game is over";
        }
        if (move.isPass()) {
            return toMove + " has a move";
        }
        if (((player | opponent) & move.bit()) != 0) {
            return "the square is taken";
        }
        return mustPass() ? toMove + " must pass" : "it flips no disc for " + toMove;
    }

    /** Written out, since making a record's own would slow every start. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && player == that.player
                && opponent == that.opponent
                && toMove == that.toMove;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Bitboards.hash(player, opponent)) + Boolean.hashCode(toMove == Color.BLACK);
    }

    @Override
    public String toString() {
        return BoardText.format(this);
    }
}
