package sumi.puzzle.just10;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.puzzle.grid.Grid;

class FruitBoxProperties {
    private static final Duration NO_LIMIT = Duration.ofDays(1);

    @Property(tries = 60)
    void everySolutionReplaysLegally(@ForAll Random random) {
        Grid board = FinderProperties.randomGrid(random, 17, random.nextInt(2), random.nextInt(2, 10));
        checkReplay(board, FruitBox.solve(board, Duration.ofMillis(10), 2, random.nextLong(), () -> false));
    }

    @Example
    void aStoppedSearchStillPlaysToTheEnd() {
        Random random = new Random(1);
        Grid board = Grid.of(6, 64, (_, _) -> random.nextInt(1, 10));
        checkReplay(board, FruitBox.solve(board, NO_LIMIT, 1, 1, () -> true));
    }

    @Example
    void aSearchThatTriedEverythingEndsAtOnce() {
        Grid board = FruitBox.FORMAT.parse("9118117");
        assertThat(FruitBox.solve(board, NO_LIMIT, 1, 1, () -> false).cleared()).isEqualTo(5);
    }

    @Example
    void annealingClearsMuchMoreThanOneBeam() {
        SplittableRandom random = new SplittableRandom(1);
        int gain = 0;
        for (int i = 0; i < 5; i++) {
            Grid board = Grid.of(10, 17, (_, _) -> random.nextInt(1, 10));
            // A clock that ticks when it is read makes the search the same on any machine.
            AtomicInteger ticks = new AtomicInteger(5000);
            gain += new FruitBeam(board, random)
                    .complete(FruitLine.start(board), () -> false)
                    .cellsLeft();
            gain -= new FruitAnnealer(board, random)
                    .run(() -> ticks.decrementAndGet() / 5000.0)
                    .cellsLeft();
        }
        assertThat(gain).isGreaterThan(5 * 8);
    }

    private static void checkReplay(Grid start, FruitBox.Clearance solution) {
        Grid board = start;
        int cleared = 0;
        for (Rectangle move : solution.moves()) {
            long sum = 0;
            for (int row = move.top(); row <= move.bottom(); row++) {
                for (int column = move.left(); column <= move.right(); column++) {
                    sum += board.at(row, column);
                    cleared += Long.signum(board.at(row, column));
                }
            }
            assertThat(sum).as("%s", move).isEqualTo(10);
            Grid before = board;
            board = Grid.of(start.rows(), start.columns(), (r, c) -> move.contains(r, c) ? 0 : before.at(r, c));
        }
        assertThat(solution.cleared()).isEqualTo(cleared);
        assertThat(new Finder(board, 10, FinderMethod.PREFIX)
                        .coverage(() -> false)
                        .count())
                .as("moves left")
                .isZero();
    }
}
