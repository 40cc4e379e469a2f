package sumi.lab.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sumi.board.Symmetry;
import sumi.game.Game;

class BalancedOpeningsTest {
    @Test
    void theyDifferAndDependOnlyOnTheSeed() {
        List<Game> openings = IntStream.range(0, 12)
                .mapToObj(new BalancedOpenings(5)::forRound)
                .toList();
        assertThat(openings).allMatch(opening -> opening.moves().size() == 8);
        assertThat(openings.stream()
                        .map(Game::position)
                        .map(p -> Symmetry.canonical(p).apply(p)))
                .doesNotHaveDuplicates();
        assertThat(new BalancedOpenings(5).forRound(11)).isEqualTo(openings.getLast());
        assertThat(new BalancedOpenings(6).forRound(0)).isNotEqualTo(openings.getFirst());
    }
}
