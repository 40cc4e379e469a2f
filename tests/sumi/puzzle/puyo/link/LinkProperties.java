package sumi.puzzle.puyo.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.io.BadInputException;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.RandomPuyo;
import sumi.puzzle.puyo.nazo.Goal;
import sumi.puzzle.puyo.nazo.GoalKind;

class LinkProperties {
    @Property(tries = 500)
    void aLinkSurvivesARoundTrip(@ForAll Random random, @ForAll Simulator site, @ForAll GoalKind kind) {
        Grid grid = RandomPuyo.field(random, random.nextInt(1, Field.HEIGHT + 1), 5, random.nextDouble(1.2), 0.2);
        List<Pair> pairs = RandomPuyo.pairs(random, random.nextInt(6), 5);
        List<Placement> placements = pairs.stream()
                .limit(random.nextInt(6))
                .map(pair -> randomPlacement(random, pair))
                .toList();
        Goal goal = random.nextInt(4) == 0 ? null : RandomPuyo.goal(random, kind, 63);
        String text = new LinkWriter(site, grid, pairs, goal).write(placements);

        PuyoLink link = PuyoLink.parse(random.nextBoolean() ? text : text.replace("https://", ""));

        int above = Field.HEIGHT - grid.rows();
        assertThat(link.site()).isEqualTo(site);
        assertThat(link.field())
                .isEqualTo(Grid.of(
                        Field.HEIGHT, Field.WIDTH, (row, column) -> row < above ? 0 : grid.at(row - above, column)));
        assertThat(link.pairs()).isEqualTo(site.holdsPairs() ? pairs : List.of());
        assertThat(link.placements()).isEqualTo(site.holdsPairs() ? placements : List.of());
        assertThat(link.goal()).isEqualTo(Optional.ofNullable(site.holdsGoal() ? goal : null));
        assertThat(rewritten(link)).isEqualTo(text);
    }

    @Property(tries = 300)
    void aGoalSurvivesARoundTripInWords(@ForAll Random random, @ForAll GoalKind kind) {
        Goal goal = RandomPuyo.goal(random, kind, 63);
        assertThat(Goal.parse(goal.toString())).isEqualTo(goal);
    }

    @Property(tries = 1000)
    void aDamagedLinkIsReadOrRefusedWithItsPlace(@ForAll Random random, @ForAll Simulator site) {
        LinkWriter writer =
                new LinkWriter(site, RandomPuyo.field(random), RandomPuyo.pairs(random, 3, 5), Goal.parse("chain 3"));
        StringBuilder text = new StringBuilder(writer.write(List.of()));
        int code = Math.max(text.indexOf("?"), text.lastIndexOf("/")) + 1;
        int place = random.nextInt(code, text.length());
        text.replace(place, place + random.nextInt(3), Character.toString(random.nextInt('(', '~' + 1)));
        try {
            PuyoLink link = PuyoLink.parse(text.toString());
            assertThat(PuyoLink.parse(rewritten(link)).field()).isEqualTo(link.field());
        } catch (BadInputException e) {
            assertThat(e).hasMessageMatching("'.' at character \\d+ of the link .*");
        }
    }

    private static String rewritten(PuyoLink link) {
        return new LinkWriter(
                        link.site(), link.field(), link.pairs(), link.goal().orElse(null))
                .write(link.placements());
    }

    private static Placement randomPlacement(Random random, Pair pair) {
        return Stream.generate(() -> Placement.ofIndex(pair, random.nextInt(Placement.INDEXES)))
                .filter(Placement::isInsideField)
                .findFirst()
                .orElseThrow();
    }
}
