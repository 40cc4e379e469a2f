package sumi.puzzle.puyo.nazo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.ArrayField;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.RandomPuyo;
import sumi.puzzle.puyo.nazo.NazoSolver.Watcher;

class NazoSolverProperties {
    private static final Watcher NEVER_STOP = (_, _) -> false;
    private static final NazoSolver EVERY_SOLUTION = new NazoSolver(2, NazoSolver.ALL, Integer.MAX_VALUE);

    @Property(tries = 50, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void theSolverEqualsItsTwin(@ForAll Random random, @ForAll @IntRange(min = 1, max = 2) int pairs) {
        int colors = random.nextInt(2, 6);
        compare(smallOrTallField(random, colors), RandomPuyo.pairs(random, pairs, colors), random);
        Statistics.coverage(solved ->
                Stream.of(GoalKind.values()).forEach(kind -> solved.check(kind).count(count -> count >= 3)));
    }

    /** Only from four pairs on can two lines meet in a position that the solver remembers. */
    @Property(tries = 2, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void theSolverEqualsItsTwinWhenLinesTranspose(@ForAll Random random) {
        compare(RandomPuyo.field(random, 2, 3, 0.3, 0.1), pairs("RR RR GG RR"), random);
    }

    @Property(tries = 300)
    void theSamePlacementsCanBeSteeredTo(@ForAll Random random) {
        Grid grid = RandomPuyo.field(random, Field.HEIGHT, 1, 0.12, 1);
        List<Pair> pair = RandomPuyo.pairs(random, 1, 2);
        Goal anyMove = Goal.parse("chain 0");
        assertThat(EVERY_SOLUTION
                        .solve(new NazoPuzzle(Field.of(grid), pair, anyMove), NEVER_STOP)
                        .listed())
                .isEqualTo(new NaiveSolver(grid, pair).solutions(anyMove));
    }

    @Example
    void aColumnOf12IsPassedOnlyFromAColumnOf11() {
        String top = "...O../...O../" + "..OO../".repeat(7) + "..OO.R/".repeat(3);
        assertThat(solve(top, "RG", "chain 1").count()).isZero();
        assertThat(solve(top.replaceFirst("/...O../", "/..OO../"), "RG", "chain 1")
                        .count())
                .isEqualTo(6);
    }

    @Example
    void aSolutionEndsWhenTheGoalIsMetAndShorterOnesComeFirst() {
        NazoSolutions found = solve("RR....", "RR GG", "clear all");
        assertThat(found.listed()).hasSize(6).allMatch(solution -> solution.size() == 1);
        assertThat(solve("RRR...", "RG RG", "chain 1").listed().stream()
                        .map(List::size)
                        .toList())
                .isSorted()
                .contains(1, 2);
    }

    @Property(tries = 10)
    void aLimitListsTheFirstSolutionsAndCountsAll(@ForAll @IntRange(max = 200) int limit) {
        NazoPuzzle puzzle = puzzle("RRG...", "RG GR RG", "chain 1+");
        NazoSolutions all = EVERY_SOLUTION.solve(puzzle, NEVER_STOP);
        assertThat(new NazoSolver(3, NazoSolver.ALL, limit).solve(puzzle, NEVER_STOP))
                .isEqualTo(new NazoSolutions(all.listed().subList(0, limit), all.count(), true));
    }

    @Example
    void aSearchStopsAtEnoughSolutions() {
        NazoSolutions two = new NazoSolver(2, 2, 100).solve(puzzle("......", "RG ".repeat(12), "chain 2"), NEVER_STOP);
        assertThat(two.listed()).hasSize(2);
        assertThat(two.count()).isEqualTo(2);
        assertThat(two.complete()).isFalse();
    }

    @Example
    void aStoppedSearchReturnsWhatItHas() {
        NazoSolutions found = new NazoSolver(2, NazoSolver.ALL, 1)
                .solve(puzzle("RRR...", "RG BY ".repeat(6), "size 4 red"), (_, _) -> true);
        assertThat(found.complete()).isFalse();
        assertThat(found.listed()).containsExactly(List.of(Placement.ofIndex(Pair.parse("RG"), 0)));
    }

    @Example
    void tooManyPairsAreRefused() {
        assertThatThrownBy(() -> puzzle("......", "RG ".repeat(13), "chain 2"))
                .hasMessage("a puzzle must have 1 to 12 pairs, not 13");
    }

    private static void compare(Grid grid, List<Pair> pairs, Random random) {
        NaiveSolver twin = new NaiveSolver(grid, pairs);
        for (GoalKind kind : GoalKind.values()) {
            for (int i = 0; i < (pairs.size() > 2 ? 1 : 4); i++) {
                boolean ofCells = kind == GoalKind.CELLS || kind == GoalKind.TOTAL_CELLS || kind == GoalKind.GROUP_SIZE;
                Goal goal = RandomPuyo.goal(random, kind, ofCells ? 12 : 3);
                List<List<Placement>> expected = twin.solutions(goal);
                assertThat(EVERY_SOLUTION.solve(new NazoPuzzle(Field.of(grid), pairs, goal), NEVER_STOP))
                        .as("%s %s %s", grid, pairs, goal)
                        .isEqualTo(new NazoSolutions(expected, expected.size(), true));
                if (!expected.isEmpty()) {
                    Statistics.collect(kind);
                }
            }
        }
    }

    /** Small fields run short of puyos, and tall ones of room. One in four is left ready to pop. */
    private static Grid smallOrTallField(Random random, int colors) {
        int rows = random.nextInt(4) == 0 ? Field.HEIGHT : random.nextInt(1, 6);
        ArrayField field = new ArrayField(RandomPuyo.field(random, rows, colors, 0.15, random.nextDouble(0.4)));
        if (random.nextInt(4) != 0) {
            field.playOut();
        }
        return field.grid();
    }

    private static NazoSolutions solve(String field, String pairs, String goal) {
        return EVERY_SOLUTION.solve(puzzle(field, pairs, goal), NEVER_STOP);
    }

    private static NazoPuzzle puzzle(String field, String pairs, String goal) {
        return new NazoPuzzle(Field.of(Field.FORMAT.parse(field)), pairs(pairs), Goal.parse(goal));
    }

    private static List<Pair> pairs(String pairs) {
        return Stream.of(pairs.split(" ", 0)).map(Pair::parse).toList();
    }
}
