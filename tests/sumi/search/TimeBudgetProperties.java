package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.search.TimeBudget.Doubt;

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

    @Example
    void aClearMoveSavesTimeOnlyWhereItCanBeSpentLater() {
        Doubt clear = steady(0.01);
        TimeBudget game = TimeBudget.of(new TimeControl.WholeGame(Duration.ofMinutes(1), Duration.ZERO), 40);
        assertThat(game.allowsAnotherIteration(game.soft() / 2, clear)).isFalse();
        assertThat(game.allowsAnotherIteration(game.soft() / 2, clear.after(true, 0.01)))
                .isTrue();
        assertThat(game.allowsAnotherIteration(game.soft() * 2, steady(0.7))).isTrue();
        assertThat(game.allowsAnotherIteration(game.hard(), steady(1))).isFalse();

        Duration second = Duration.ofSeconds(1);
        for (TimeControl control : List.of(new TimeControl.PerMove(second), new TimeControl.Period(second, 1))) {
            TimeBudget move = TimeBudget.of(control, 40);
            assertThat(move.allowsAnotherIteration(move.soft() - 1, clear)).isTrue();
        }
    }

    private static Doubt steady(double rivalsShare) {
        return new Doubt(rivalsShare, rivalsShare, 10);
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
