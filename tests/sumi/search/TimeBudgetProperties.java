package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TimeBudgetProperties {
    @Property
    void theClockSurvivesEveryMoveRunningToItsLimit(@ForAll @IntRange(min = 1, max = 3600) int seconds) {
        Duration remaining = Duration.ofSeconds(seconds);
        for (int empties = 60; empties > 0; empties -= 2) {
            TimeBudget budget = TimeBudget.of(new TimeControl.WholeGame(remaining, Duration.ZERO), empties);
            assertThat(budget.soft()).isBetween(1L, budget.hard());
            remaining = remaining.minusNanos(budget.hard()).minusMillis(2);
        }
        assertThat(remaining).isPositive();
    }

    @Property
    void everyLevelEndsInAPassAtLeastAsGoodAsTheLevelBelows(
            @ForAll @IntRange(min = 1, max = Limits.MAX_LEVEL) int level,
            @ForAll @IntRange(min = 1, max = 64) int empties) {
        List<Iteration> iterations = Iteration.forLevel(level, empties);
        Iteration below = Iteration.forLevel(level - 1, empties).getLast();
        Iteration last = iterations.getLast();
        assertThat(iterations).allMatch(iteration -> iteration.depth() >= 1 && iteration.depth() <= empties);
        assertThat(last.depth()).isGreaterThanOrEqualTo(Math.min(level, empties));
        assertThat(TableEntry.thoroughness(last.depth(), last.selectivity()))
                .isGreaterThanOrEqualTo(TableEntry.thoroughness(below.depth(), below.selectivity()));
    }
}
