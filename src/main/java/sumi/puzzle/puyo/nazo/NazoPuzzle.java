package sumi.puzzle.puyo.nazo;

import java.util.List;
import sumi.io.BadInputException;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;

/** A field, the pairs to place on it in order, and the goal. A solution ends with the move that meets the goal. */
public record NazoPuzzle(Field field, List<Pair> pairs, Goal goal) {
    /** As many as a {@link PackedLine} holds, and far more than can be searched to the end. */
    public static final int MAX_PAIRS = 12;

    public NazoPuzzle {
        if (pairs.isEmpty() || pairs.size() > MAX_PAIRS) {
            throw new BadInputException("a puzzle must have 1 to " + MAX_PAIRS + " pairs, not " + pairs.size());
        }
        pairs = List.copyOf(pairs);
    }
}
