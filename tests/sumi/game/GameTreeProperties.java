package sumi.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.board.Position;
import sumi.board.Symmetry;

class GameTreeProperties {
    @Property(tries = 100)
    void turningBackRestoresTheTree(@ForAll("trees") GameTree tree, @ForAll Symmetry symmetry) {
        GameTree turned = tree.turned(symmetry);
        assertThat(turned.mainLine().position())
                .isEqualTo(symmetry.apply(tree.mainLine().position()));
        assertThat(turned.turned(symmetry.inverse())).isEqualTo(tree);
    }

    @Property(tries = 100)
    void theListOfVariationsHasEachMoveOfTheTreeOnce(@ForAll("trees") GameTree tree) {
        assertThat(Variation.allOf(tree).stream()
                        .mapToInt(variation -> variation.line().moves().size() - variation.firstPly())
                        .sum())
                .isEqualTo(movesBelow(tree.root()));
        assertThat(Variation.allOf(tree)).map(Variation::line).doesNotHaveDuplicates();
    }

    @Property(tries = 50)
    void anyImageOfAGameIsTurnedToF5AndTheUsualStart(@ForAll long seed, @ForAll Symmetry symmetry) {
        Game game = Games.playedOut(Position.START, seed, 6).turned(symmetry);
        Game turned = game.turned(BoardTurn.F5.symmetryFor(game));
        assertThat(turned.start()).isEqualTo(Position.START);
        assertThat(turned.transcript()).startsWith("f5");
    }

    @Provide
    Arbitrary<GameTree> trees() {
        return Combinators.combine(Games.any(), Arbitraries.longs())
                .as((game, seed) -> Games.annotated(game, seed, Collections.nCopies(8, "note")));
    }

    private static int movesBelow(MoveNode node) {
        return node.replies().stream().mapToInt(reply -> 1 + movesBelow(reply)).sum();
    }
}
