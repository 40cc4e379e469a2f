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
 * @param note what the user's repertoire says of its moves; empty for nothing
 */
public record Question(Exercise exercise, List<Line> lines, Set<Move> bookMoves, String note) {
    /** An estimate cannot tell moves apart that are this close, in discs. */
    static final double TOLERANCE = 2;

    public Question(Exercise exercise, List<Line> lines, Set<Move> bookMoves) {
        this(exercise, lines, bookMoves, "");
    }

    Question withNote(String newNote) {
        return new Question(exercise, lines, bookMoves, newNote);
    }

    public Position position() {
        return exercise.position();
    }

    /** In a repertoire, its main move, whatever the engine thinks of that. */
    public Line best() {
        return isOfRepertoire() ? lineOf(exercise.answers().getFirst()) : lines.getFirst();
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
        if (isOfRepertoire()) {
            return exercise.answers().contains(line.move());
        }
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
        return position().toMove()
                + switch (exercise.kind()) {
                    case ENDING -> " to move and " + (best().score() > 0 ? "win." : "draw.");
                    case MISTAKE -> " to move. Find the move that was missed.";
                    case OPENING -> " to move. Find a main line.";
                    case REPERTOIRE -> " to move. Play your repertoire's move.";
                };
    }

    boolean isOfRepertoire() {
        return exercise.kind() == Exercise.Kind.REPERTOIRE;
    }
}
