package sumi.practice.drill;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.game.GameInfo;

/**
 * A position in which to find a good move.
 *
 * @param last the square last played on, or a pass if that is unknown
 * @param origin a line that says where it comes from, and gives no answer away
 * @param answers a repertoire's moves, the main one first; empty where the engine judges
 */
public record Exercise(Kind kind, Position position, Move last, String origin, List<Move> answers) {
    public enum Kind {
        ENDING,
        MISTAKE,
        OPENING,
        REPERTOIRE;

        /** What one exercise of the kind is called. */
        String noun() {
            return this == REPERTOIRE ? "repertoire move" : toString();
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What makes two exercises the same one, however the board is turned. */
    record Identity(Kind kind, PositionKey position) {}

    public Exercise {
        origin = GameInfo.oneLine(origin);
        answers = List.copyOf(answers);
    }

    public Exercise(Kind kind, Position position, Move last, String origin) {
        this(kind, position, last, origin, List.of());
    }

    /** For one of the same identity, which may be turned. */
    boolean hasAnswersOf(Exercise other) {
        return canonicalAnswers().equals(other.canonicalAnswers());
    }

    Identity identity() {
        return new Identity(kind, PositionKey.of(position));
    }

    private Set<Move> canonicalAnswers() {
        return answers.stream().map(Symmetry.canonical(position)::apply).collect(Collectors.toSet());
    }
}
