package sumi.puzzle.puyo.nazo;

import java.util.List;
import sumi.puzzle.puyo.Placement;

/**
 * What a search found.
 *
 * @param listed the first of the solutions, shortest first
 * @param complete whether the search ran to its end, so that the count is that of all solutions
 */
public record NazoSolutions(List<List<Placement>> listed, long count, boolean complete) {
    /** Whether there is exactly one solution, as far as is proven. */
    public boolean isUnique() {
        return complete && count == 1;
    }
}
