package sumi.puzzle.just10;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.puzzle.grid.Grid;

class FinderProperties {
    @Property(tries = 1000)
    void everyMethodEqualsTheNaiveOne(@ForAll Random random) {
        int min = random.nextInt(-2, 3);
        Grid grid = randomGrid(random, 8, min, min + random.nextInt(9));
        long target = random.nextInt(-3, 25);
        List<Rectangle> expected = rectangles(new Finder(grid, target, FinderMethod.NAIVE));
        Grid expectedCoverage = Grid.of(grid.rows(), grid.columns(), (row, column) -> {
            return expected.stream().filter(it -> it.contains(row, column)).count();
        });
        for (FinderMethod method : grid.min() < 0
                ? List.of(FinderMethod.NAIVE, FinderMethod.PREFIX, FinderMethod.AUTO)
                : List.of(FinderMethod.values())) {
            Finder finder = new Finder(grid, target, method);
            Coverage coverage = finder.coverage(() -> false);
            assertThat(rectangles(finder)).as("%s", method).isEqualTo(expected);
            assertThat(coverage.count()).as("%s", method).isEqualTo(expected.size());
            assertThat(asGrid(coverage)).as("%s", method).isEqualTo(expectedCoverage);
        }
    }

    @Property
    void autoEqualsPrefixSumsOnLargerGridsAndTargets(
            @ForAll Random random, @ForAll @IntRange(min = 1, max = 1200) int target) {
        int min = random.nextInt(-1, 4);
        Grid grid = randomGrid(random, 40, min, min + random.nextInt(random.nextBoolean() ? 5 : 100));
        assertThat(asGrid(new Finder(grid, target, FinderMethod.AUTO).coverage(() -> false)))
                .isEqualTo(asGrid(new Finder(grid, target, FinderMethod.PREFIX).coverage(() -> false)));
    }

    @Property
    void autoEqualsImosOnRowsLongerThanAWord(@ForAll Random random, @ForAll @IntRange(min = 1, max = 70) int target) {
        int max = random.nextBoolean() ? 4 : 80;
        Grid grid = Grid.of(12, random.nextInt(60, 200), (_, _) -> random.nextInt(1, random.nextInt(2, max)));
        assertThat(asGrid(new Finder(grid, target, FinderMethod.AUTO).coverage(() -> false)))
                .isEqualTo(asGrid(new Finder(grid, target, FinderMethod.IMOS).coverage(() -> false)));
    }

    @Property
    void windowsReachTheLastColumnAndIncludeZeros(@ForAll FinderMethod method) {
        assertThat(rectangles(finder("46", 10, method))).containsExactly(new Rectangle(0, 0, 0, 1));
        assertThat(rectangles(finder("50509", 10, method)))
                .containsExactly(new Rectangle(0, 0, 0, 2), new Rectangle(0, 0, 0, 3));
    }

    @Property
    void sumsHave64Bits(@ForAll FinderMethod method) {
        assertThat(finder("4294967296,10,4294967296", 10, method)
                        .coverage(() -> false)
                        .count())
                .isEqualTo(1);
        assertThat(finder("4294967296,10,4294967296", 4294967306L, method)
                        .coverage(() -> false)
                        .count())
                .isEqualTo(2);
        assertThat(finder("12/34", Long.MAX_VALUE, method).coverage(() -> false).count())
                .isZero();
    }

    @Example
    void countsHave64Bits() {
        Coverage coverage = new Finder(Grid.of(40, 4000, (_, _) -> 0), 0, FinderMethod.AUTO).coverage(() -> false);
        assertThat(coverage.count()).isEqualTo(40L * 41 / 2 * 4000 * 4001 / 2);
        assertThat(coverage.at(20, 2000)).isEqualTo(21L * 20 * 2001 * 2000);
    }

    @Property
    void aLimitGivesTheFirstRectangles(@ForAll FinderMethod method) {
        Finder finder = finder("0550/0550", 10, method);
        List<Rectangle> first = new ArrayList<>();
        assertThat(finder.list(3, () -> false, first::add)).isEqualTo(3);
        assertThat(first).isEqualTo(rectangles(finder).subList(0, 3));
    }

    @Property
    void aStoppedScanReturnsNoCoverage(@ForAll FinderMethod method) {
        assertThatThrownBy(() -> finder("46", 10, method).coverage(() -> true))
                .isInstanceOf(CancellationException.class);
    }

    static Grid randomGrid(Random random, int maxSide, int min, int max) {
        return Grid.of(
                random.nextInt(maxSide) + 1, random.nextInt(maxSide) + 1, (_, _) -> random.nextInt(min, max + 1));
    }

    private static Finder finder(String grid, long target, FinderMethod method) {
        return new Finder(Finder.FORMAT.parse(grid), target, method);
    }

    private static List<Rectangle> rectangles(Finder finder) {
        List<Rectangle> rectangles = new ArrayList<>();
        finder.list(Long.MAX_VALUE, () -> false, rectangles::add);
        return rectangles;
    }

    private static Grid asGrid(Coverage coverage) {
        return Grid.of(coverage.rows(), coverage.columns(), coverage::at);
    }
}
