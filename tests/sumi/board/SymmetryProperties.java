package sumi.board;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SymmetryProperties {
    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(0, 64);
    }

    @Property
    void theInverseUndoesIt(@ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        assertThat(symmetry.inverse().apply(symmetry.apply(position))).isEqualTo(position);
    }

    @Property
    void itCommutesWithPlay(@ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        Position image = symmetry.apply(position);
        assertThat(image.mobility()).isEqualTo(symmetry.apply(position.mobility()));
        for (Move move : position.legalMoves()) {
            assertThat(image.play(symmetry.apply(move))).isEqualTo(symmetry.apply(position.play(move)));
        }
    }

    @Property
    void allImagesShareOneCanonicalForm(@ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        Position image = symmetry.apply(position);
        assertThat(Symmetry.canonical(image).apply(image))
                .isEqualTo(Symmetry.canonical(position).apply(position));
    }
}
