package sumi.game;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;

/** The ways to rotate or mirror a game, as users name them. */
public enum BoardTurn {
    RIGHT,
    LEFT,
    HALF,
    /** Whichever makes the game begin with f5. */
    F5,
    /** Swaps left and right. */
    HORIZONTAL,
    VERTICAL,
    /** In the diagonal from a1 to h8. */
    DIAGONAL,
    ANTI_DIAGONAL;

    public static final List<BoardTurn> ROTATIONS = List.of(RIGHT, LEFT, HALF, F5);
    public static final List<BoardTurn> MIRRORS = List.of(HORIZONTAL, VERTICAL, DIAGONAL, ANTI_DIAGONAL);

    public static final Move USUAL_FIRST_MOVE = Move.parse("f5");

    /** {@link #F5} leaves a game as it is if nothing makes it begin so. */
    public Symmetry symmetryFor(Game game) {
        return switch (this) {
            case RIGHT -> Symmetry.QUARTER_TURN_RIGHT;
            case LEFT -> Symmetry.QUARTER_TURN_LEFT;
            case HALF -> Symmetry.HALF_TURN;
            case F5 -> towardsF5(game);
            case HORIZONTAL -> Symmetry.MIRROR_FILES;
            case VERTICAL -> Symmetry.MIRROR_RANKS;
            case DIAGONAL -> Symmetry.DIAGONAL;
            case ANTI_DIAGONAL -> Symmetry.ANTI_DIAGONAL;
        };
    }

    /** The move, and those that a symmetric position makes the same as it, such as the four at the start. */
    public static List<Move> movesAlike(Position position, Move move) {
        return Arrays.stream(Symmetry.values())
                .filter(symmetry -> symmetry.apply(position).equals(position))
                .map(symmetry -> symmetry.apply(move))
                .distinct()
                .toList();
    }

    /** As commands spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Symmetry towardsF5(Game game) {
        return Arrays.stream(Symmetry.values())
                .filter(symmetry -> !game.moves().isEmpty()
                        && symmetry.apply(game.moves().getFirst()).equals(USUAL_FIRST_MOVE))
                .findFirst()
                .orElse(Symmetry.IDENTITY);
    }
}
