package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sumi.search.Searchers.ROOMY_TABLE;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.eval.Weights;
import sumi.lab.tune.CutReport;
import sumi.lab.tune.CutSurvey;
import sumi.search.Cut.CutKind;

/** What the bundled weights' margins promise, and what the levels cost. */
final class SelectivityTest {
    private static final int DEEP = 5;

    @Test
    void aShallowScoreLiesWithinItsMarginAsOftenAsTheConfidenceSays() {
        List<Position> positions = IntStream.range(0, 300)
                .mapToObj(seed -> played(seed, 20 + seed % 28))
                .filter(position -> !position.isOver())
                .toList();
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            for (Selectivity selectivity : Selectivity.values()) {
                Margins margins = new Margins(Weights.bundled().searchError(), selectivity).readyFor(64);
                long within = positions.stream()
                        .filter(position -> isWithinMargin(position, margins, searcher))
                        .count();
                assertThat(100.0 * within / positions.size())
                        .isCloseTo(selectivity.confidence(), within(2 + (100.0 - selectivity.confidence()) / 3));
            }
        }
    }

    /** A cut errs on one side only, and most are made with room to spare. */
    @Test
    void eachKindOfCutFiresAndIsWrongNoMoreOftenThanTheConfidenceAllows() {
        try (CutSurvey survey = new CutSurvey(Weights.bundled(), 4, 120)) {
            IntStream.range(0, 4).forEach(seed -> survey.search(played(seed, 40), 9));
            IntStream.range(0, 2).forEach(seed -> survey.search(played(seed, 23), 11));
            List<CutReport> reports = survey.check();

            assertThat(reports).map(CutReport::kind).containsExactly(CutKind.values());
            assertThat(reports)
                    .anyMatch(report -> report.wrong() > 0)
                    .allSatisfy(report -> assertThat(100.0 * report.wrong() / report.checked())
                            .isLessThan((100 - Selectivity.P87.confidence()) / 2.0));
        }
    }

    @Test
    void eachLevelCostsMoreThanTheOneBelowAndNotMuchMore() {
        List<Position> positions =
                IntStream.range(0, 16).mapToObj(seed -> played(seed, 32)).toList();
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            long below = nodes(searcher, positions, 5);
            for (int level = 6; level <= 14; level++) {
                long nodes = nodes(searcher, positions, level);
                assertThat(nodes).as("level " + level).isBetween(below + 1, 3 * below);
                below = nodes;
            }
        }
    }

    /** The margins are for scores that are blended, as in any selective search. The most cautious one cuts little else. */
    private static boolean isWithinMargin(Position position, Margins margins, Searcher searcher) {
        int shallow = searcher.judge(position, margins.shallowDepth(position.empties(), DEEP), Selectivity.P99)
                .score();
        int deep = searcher.judge(position, DEEP, Selectivity.P99).score();
        return Math.abs(deep - shallow) <= margins.forShallow(position.empties(), DEEP);
    }

    private static long nodes(Searcher searcher, List<Position> positions, int level) {
        searcher.clear();
        return positions.stream()
                .mapToLong(position ->
                        Searchers.search(searcher, position, level, 1).nodes())
                .sum();
    }

    /** A random opening, and then sensible moves. */
    private static Position played(long seed, int empties) {
        Position position = Positions.playedOut(seed, 54);
        try (Searcher searcher = Searchers.create(Searchers.TINY_TABLE, 1)) {
            while (position.empties() > empties && !position.isOver()) {
                position = position.play(
                        searcher.judge(position, 2, Selectivity.NONE).move());
            }
        }
        return position;
    }
}
