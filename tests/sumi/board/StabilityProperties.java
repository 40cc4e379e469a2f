package sumi.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class StabilityProperties {
    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(0, 45);
    }

    @Property(tries = 2000)
    void stableDiscsNeverFlip(@ForAll("positions") Position start, @ForAll Random random) {
        long stable = Stability.stableDiscs(start.player(), start.opponent());
        for (int game = 0; game < 10; game++) {
            for (Position position = start; !position.isOver(); ) {
                List<Move> moves = position.legalMoves();
                position = position.play(moves.get(random.nextInt(moves.size())));
                assertThat(stable & ~position.discs(start.toMove())).isZero();
            }
        }
    }

    @Property
    void theyTurnWithTheBoard(@ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        Position image = symmetry.apply(position);
        assertThat(Stability.stableDiscs(image.player(), image.opponent()))
                .isEqualTo(symmetry.apply(Stability.stableDiscs(position.player(), position.opponent())));
    }

    @Property
    void everyDiscOfAFullBoardIsStable(@ForAll long own) {
        assertThat(Stability.stableDiscs(own, ~own)).isEqualTo(own);
    }

    @Example
    void aCornerStaircaseIsStable() {
        long staircase = 0x01_03_07_0FL;
        assertThat(Stability.stableDiscs(staircase | 1L << 36, 1L << 35)).isEqualTo(staircase);
    }
}
