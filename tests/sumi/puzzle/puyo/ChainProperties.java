package sumi.puzzle.puyo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.puzzle.grid.Grid;

class ChainProperties {
    @Property(tries = 1000)
    void theBitboardChainEqualsTheArrayOne(@ForAll Random random) {
        Grid grid = RandomPuyo.field(random);
        ArrayField expected = new ArrayField(grid);
        Chain chain = Chain.fire(Field.of(grid));
        assertThat(chain.steps().stream().map(ChainStep::score).toList()).isEqualTo(expected.fire());
        assertThat(chain.field().toGrid(Field.HEIGHT)).isEqualTo(expected.grid());
    }

    @Property(tries = 60)
    void theBestPlanEqualsEnumeration(@ForAll Random random, @ForAll @IntRange(min = 1, max = 2) int pairs) {
        checkBestPlan(random, pairs);
    }

    @Property(tries = 3)
    void theBestPlanOfThreePairsEqualsEnumeration(@ForAll Random random) {
        checkBestPlan(random, 3);
    }

    @Example
    void aPairHas22PlacementsOr11WhenItsColoursMatch() {
        assertThat(Pair.parse("rg").placements()).hasSize(22).doesNotHaveDuplicates();
        assertThat(Pair.parse("RR").placements()).hasSize(11);
    }

    @Example
    void theHiddenRowNeitherConnectsNorPops() {
        String garbage = "/OOOOOO".repeat(11);
        assertThat(fire("R...../RRR..." + garbage).length()).isZero();
        Grid left = fire("O...../RRRR.." + garbage).field().toGrid(Field.HEIGHT);
        assertThat(left.at(2, 0)).as("the hidden garbage fell").isEqualTo(Puyo.GARBAGE.code());
        assertThat(left.at(2, 1)).isEqualTo(Puyo.EMPTY.code());
    }

    @Example
    void fourPairsMakeATwoChainOnAnEmptyField() {
        List<Pair> pairs = Stream.of("RR", "RG", "GG", "RG").map(Pair::parse).toList();
        Chain chain = Planner.best(Field.of(Field.FORMAT.parse("......")), pairs, () -> false)
                .chain();
        assertThat(chain.score()).isEqualTo(40 + 320);
        assertThat(chain.isAllClear()).isTrue();
    }

    private static void checkBestPlan(Random random, int count) {
        ArrayField field = new ArrayField(RandomPuyo.field(random));
        field.fire();
        List<Pair> pairs = RandomPuyo.pairs(random, count, 3);
        Planner.Plan plan = Planner.best(Field.of(field.grid()), pairs, () -> false);
        assertThat(plan.chain().score()).isEqualTo(bestScore(field, pairs));

        int replayed = 0;
        for (Placement placement : plan.placements()) {
            assertThat(field.isGameOver()).isFalse();
            Pair pair = placement.pair();
            replayed = placement.rotation() == Placement.Rotation.DOWN
                    ? play(field, pair.child(), placement.column(), pair.axis(), placement.column())
                    : play(field, pair.axis(), placement.column(), pair.child(), placement.childColumn());
        }
        assertThat(replayed).isEqualTo(plan.chain().score());
    }

    private static int bestScore(ArrayField field, List<Pair> pairs) {
        if (pairs.isEmpty() || field.isGameOver()) {
            return 0;
        }
        Pair pair = pairs.getFirst();
        int best = 0;
        for (Pair order : List.of(pair, new Pair(pair.child(), pair.axis()))) {
            for (int first = 0; first < Field.WIDTH; first++) {
                for (int second = first; second <= first + 1 && second < Field.WIDTH; second++) {
                    ArrayField next = new ArrayField(field.grid());
                    best = Math.max(best, play(next, order.axis(), first, order.child(), second));
                    best = Math.max(best, bestScore(next, pairs.subList(1, pairs.size())));
                }
            }
        }
        return best;
    }

    private static int play(ArrayField field, Puyo first, int firstColumn, Puyo second, int secondColumn) {
        field.drop(first, firstColumn);
        field.drop(second, secondColumn);
        return field.fire().stream().mapToInt(Integer::intValue).sum();
    }

    private static Chain fire(String field) {
        return Chain.fire(Field.of(Field.FORMAT.parse(field)));
    }
}
