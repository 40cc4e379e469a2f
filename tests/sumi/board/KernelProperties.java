package sumi.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The vector kernels give right answers on any CPU, if slowly, so all three are always tried. */
class KernelProperties {
    @Provide
    Arbitrary<Kernel> kernels() {
        return Arbitraries.of(new ScalarKernel(), new Avx2Kernel(), new Avx512Kernel());
    }

    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(0, 64);
    }

    @Property(tries = 3000)
    void movesEqualTheArrayBoards(@ForAll("kernels") Kernel kernel, @ForAll("positions") Position position) {
        long expected = Arrays.stream(new ArrayBoard(position).moves())
                .mapToLong(square -> 1L << square)
                .sum();
        assertThat(kernel.mobility(position.player(), position.opponent())).isEqualTo(expected);
    }

    @Property(tries = 3000)
    void flipsEqualTheArrayBoards(@ForAll("kernels") Kernel kernel, @ForAll("positions") Position position) {
        for (Move move : Move.allIn(~(position.player() | position.opponent()))) {
            assertThat(kernel.flips(move.square(), position.player(), position.opponent()))
                    .isEqualTo(flipsOnArray(position, move.square()));
        }
    }

    @Property(tries = 1000)
    void flipsByLinesEqualTheKernels(@ForAll("positions") Position position) {
        long empty = ~(position.player() | position.opponent());
        for (long squares = empty; squares != 0; squares &= squares - 1) {
            int square = Long.numberOfTrailingZeros(squares);
            SquareLines lines = SquareLines.of(square);
            long reachable = position.player();
            for (long others = empty; others != 0; others &= others - 1) {
                reachable &= ~lines.beyond(SquareLines.of(Long.numberOfTrailingZeros(others)));
            }
            long flips = new ScalarKernel().flips(square, position.player(), position.opponent());
            assertThat(lines.flips(reachable)).isEqualTo(flips);
            assertThat(lines.countFlips(reachable)).isEqualTo(Long.bitCount(flips));
        }
    }

    @Property
    void endingsEqualTheArrayBoards(@ForAll("positions") Position position) {
        assertThat(position.isOver()).isEqualTo(new ArrayBoard(position).isOver());
        assertThat(position.finalScore()).isEqualTo(new ArrayBoard(position).finalScore());
    }

    @Property(tries = 100)
    void perftEqualsTheArrayBoards(@ForAll("positions") Position position) {
        int depth = position.empties() < 9 ? 12 : 3;
        assertThat(Perft.count(position, depth, () -> false))
                .isEqualTo(Perft.countOnArray(position, depth, () -> false));
    }

    private static long flipsOnArray(Position position, int square) {
        ArrayBoard board = new ArrayBoard(position);
        board.play(square);
        return position.opponent() & ~board.toPosition().player();
    }
}
