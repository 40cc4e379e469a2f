package sumi.game.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import sumi.board.Move;
import sumi.board.Position;

/**
 * A position with the scores that its file claims, for the side to move.
 *
 * @param moves the moves that an OBF line lists, which need not be all
 * @param estimate a score that is written with decimals, and so is not claimed to be exact
 */
public record Problem(Position position, OptionalInt score, List<ListedMove> moves, Optional<ListedValue> estimate) {
    public record ListedMove(Move move, int score) {}

    /** A score in discs, and its standard deviation. */
    public record ListedValue(double discs, double deviation) {}

    public Problem(Position position, OptionalInt score, List<ListedMove> moves) {
        this(position, score, moves, Optional.empty());
    }

    public Problem {
        moves = List.copyOf(moves);
    }

    /** A position whose score is that of the best of {@code moves}, if there are any. */
    public static Problem of(Position position, List<ListedMove> moves) {
        return new Problem(position, moves.stream().mapToInt(ListedMove::score).max(), moves);
    }

    /** The exact score, or else the estimate. */
    public Optional<ListedValue> value() {
        return score.isPresent() ? Optional.of(new ListedValue(score.getAsInt(), 0)) : estimate;
    }

    /** The score that the file gives this move. */
    public Optional<Integer> scoreOf(Move move) {
        return moves.stream()
                .filter(listed -> listed.move.equals(move))
                .map(ListedMove::score)
                .findFirst();
    }

    /** The line {@code BOARD; A2:+38; C7:+36;}, without its end. */
    public String toObf() {
        StringBuilder line = new StringBuilder(position + ";");
        for (ListedMove scored : moves) {
            String move = scored.move().isPass() ? "PS" : scored.move().toString();
            line.append(String.format(Locale.ROOT, " %S:%+d;", move, scored.score()));
        }
        return line.toString();
    }
}
