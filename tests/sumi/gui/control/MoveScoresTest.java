package sumi.gui.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.gui.engine.MoveScore;
import sumi.search.Line;

final class MoveScoresTest {
    private final MoveScores scores = new MoveScores();

    @Test
    void theBooksScoreStandsUntilTheSearchErrsLess() {
        MoveScore book = score(1, 20, true, 1.0);
        scores.add(book);
        scores.add(score(2, 10, false, 3.0));
        assertThat(scores.preferred()).containsExactly(book);
        MoveScore deep = score(3, 30, false, 0.5);
        scores.add(deep);
        assertThat(scores.preferred()).containsExactly(deep);
    }

    @Test
    void aShallowerScoreDoesNotReplaceADeeperOne() {
        Stream.of(score(1, 12, false, 2), score(2, 4, false, 5)).forEach(scores::add);
        assertThat(scores.searched()).map(Line::score).containsExactly(1.0);
    }

    @Test
    void theSearchsLineGoesOnWhereTheBooksEnds() {
        List<Move> longer = List.of(Move.parse("f5"), Move.parse("d6"));
        scores.add(score(1, 20, true, 1.0));
        scores.add(new MoveScore(new Line(2, 4, 100, false, longer), false, 3));
        assertThat(scores.preferred()).containsExactly(new MoveScore(new Line(1, 20, 100, false, longer), true, 1.0));
    }

    private static MoveScore score(double discs, int depth, boolean fromBook, double error) {
        return new MoveScore(new Line(discs, depth, 100, false, List.of(Move.parse("f5"))), fromBook, error);
    }
}
