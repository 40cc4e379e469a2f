package sumi.practice.drill;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

/** Scores the moves of exercises. Each method throws {@link CancellationException} when stopped. */
public record Examiner(Engine engine, ReviewSettings settings) {
    Question pose(Exercise exercise, StopSignal stop) {
        Position position = exercise.position();
        int all = position.legalMoves().size();
        if (exercise.kind() == Exercise.Kind.ENDING || position.empties() <= settings.exactEmpties()) {
            return new Question(
                    exercise, whole(engine.solve(position, SolveMode.ALL_MOVES, stop, _ -> {}), stop), Set.of());
        }
        if (exercise.kind() == Exercise.Kind.MISTAKE) {
            return new Question(exercise, bySearch(position, settings.limits(), all, stop), Set.of());
        }
        Advice advice = engine.hint(position, settings.limits(), all, stop, _ -> {});
        return new Question(
                exercise, whole(advice.result(), stop), advice.bookGames().keySet());
    }

    /** The best moves, from the book as far as it has them. */
    List<Line> byBook(Position position, int count, StopSignal stop) {
        return whole(
                engine.hint(position, settings.limits(), count, stop, _ -> {}).result(), stop);
    }

    List<Line> bySearch(Position position, Limits depth, int count, StopSignal stop) {
        return whole(engine.search(position, depth, count, stop, _ -> {}), stop);
    }

    /** A pass if that is forced. */
    Move perfectMove(Position position, StopSignal stop) {
        return whole(engine.solve(position, SolveMode.BEST_MOVE, stop, _ -> {}), stop)
                .getFirst()
                .move();
    }

    Reviewer reviewer() {
        return new Reviewer(engine, settings);
    }

    private static List<Line> whole(SearchResult result, StopSignal stop) {
        if (stop.isStopped()) {
            throw new CancellationException();
        }
        return result.lines();
    }
}
