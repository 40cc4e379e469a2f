package sumi.game;

import java.math.BigDecimal;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Position;

/**
 * How a game ended.
 *
 * @param margin Black's lead in discs; a game that was not counted is won by all 64
 */
public record Result(double margin, Ending ending) {
    public enum Ending {
        COUNT,
        /** Also any other loss without a count, such as a forfeit. */
        RESIGNATION,
        TIMEOUT
    }

    public Result {
        // Adding zero turns -0.0 into 0.0, so that all draws are equal.
        margin = (ending == Ending.COUNT ? margin : Math.signum(margin) * 64) + 0.0;
    }

    public static Result counted(double margin) {
        return new Result(margin, Ending.COUNT);
    }

    public static Result wonBy(Color winner, Ending ending) {
        return new Result(winner == Color.BLACK ? 64 : -64, ending);
    }

    /** The count, if the game is over. */
    public static Optional<Result> onBoard(Position position) {
        int sign = position.toMove() == Color.BLACK ? 1 : -1;
        return position.isOver() ? Optional.of(counted(sign * position.finalScore())) : Optional.empty();
    }

    /** As SGF writes it: {@code B+12}, {@code W+R}, {@code B+T} or {@code 0}. */
    @Override
    public String toString() {
        if (margin == 0) {
            return "0";
        }
        String how = switch (ending) {
            case COUNT ->
                BigDecimal.valueOf(Math.abs(margin)).stripTrailingZeros().toPlainString();
            case RESIGNATION -> "R";
            case TIMEOUT -> "T";
        };
        return (margin > 0 ? "B+" : "W+") + how;
    }
}
