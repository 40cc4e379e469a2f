package sumi.practice.drill;

import java.util.List;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.search.Line;

/**
 * An exercise with its solution.
 *
 * @param lines one for each legal move, best first
 * @param bookMoves those whose scores are the book's
 */
public record Question(Exercise exercise, List<Line> lines, Set<Move> bookMoves) {
    /** An estimate cannot tell moves apart that are this close, in discs. */
    static final double TOLERANCE = 2;

    public Position position() {
        return exercise.position();
    }

    public Line best() {
        return lines.getFirst();
    }

    /** Refuses an illegal move, with the reason. */
    public Line lineOf(Move move) {
        var _ = position().play(move);
        return lines.stream()
                .filter(line -> line.move().equals(move))
                .findFirst()
                .orElseThrow();
    }

    /** In an ending, any move that keeps the result is right. */
    public boolean accepts(Line line) {
        if (exercise.kind() == Exercise.Kind.ENDING) {
            return Math.signum(line.score()) == Math.signum(best().score());
        }
        return best().score() - line.score() <= (line.exact() && best().exact() ? 0 : TOLERANCE);
    }

    public List<Move> rightMoves() {
        return lines.stream().filter(this::accepts).map(Line::move).toList();
    }

    /** {@code Black to move and win.} */
    public String task() {
        if (exercise.kind() == Exercise.Kind.ENDING) {
            return position().toMove() + " to move and " + (best().score() > 0 ? "win." : "draw.");
        }
        return position().toMove() + " to move. Find "
                + (exercise.kind() == Exercise.Kind.MISTAKE ? "the move that was missed." : "a main line.");
    }
}
