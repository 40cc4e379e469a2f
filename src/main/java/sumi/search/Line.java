package sumi.search;

import java.util.List;
import sumi.board.Move;

/**
 * A move with its score and the play expected to follow.
 *
 * @param score in discs for the side to move; a whole number when exact
 * @param depth in moves, passes not counted; the number of empty squares when the search reached the end
 * @param confidence in percent, of each selective cut; 100 when nothing was cut
 * @param exact whether the score is proved
 * @param pv the line, starting with the move itself, passes included
 */
public record Line(double score, int depth, int confidence, boolean exact, List<Move> pv) {
    public Line {
        pv = List.copyOf(pv);
    }

    public Move move() {
        return pv.getFirst();
    }
}
