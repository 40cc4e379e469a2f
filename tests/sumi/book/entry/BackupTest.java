package sumi.book.entry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Books;

class BackupTest {
    /** It has three moves. */
    private static final Position AFTER_F5 =
            PositionKey.of(Books.game("f5").getLast()).position();

    @ParameterizedTest
    @CsvSource({"0, 64, 64", "32, 64, 128", "64, 0, 128", "128, 96, 64"})
    void twoMovesAreWorthTheMeanOfTheBetterInManyDraws(int gap, int deviation, int rivalDeviation) {
        SplittableRandom random = new SplittableRandom(1);
        DoubleSummaryStatistics better = new DoubleSummaryStatistics();
        for (int draw = 0; draw < 20_000; draw++) {
            double shared = random.nextGaussian();
            better.accept(Math.max(
                    deviation * (shared + random.nextGaussian()) / Math.sqrt(2),
                    rivalDeviation * (shared + random.nextGaussian()) / Math.sqrt(2) - gap));
        }
        assertThat((double) backedUp(false, new BookValue(0, deviation), new BookValue(-gap, rivalDeviation))
                        .score())
                .isCloseTo(better.getAverage(), within(4.0));
    }

    @Test
    void aMovesShareIsHowFarTheValueFollowsIt() {
        BookValue best = new BookValue(400, 800);
        double[] shares = Backup.shares(List.of(new BookValue(0, 800), best));
        int rise = backedUp(false, best, new BookValue(50, 800)).score()
                - backedUp(false, best, new BookValue(-50, 800)).score();
        assertThat(shares[0]).isCloseTo(rise / 100.0, within(0.02));
        assertThat(shares[1]).isCloseTo(1 - shares[0], within(1e-9));
        assertThat(Backup.shares(List.of(BookValue.proved(0), BookValue.proved(-128), BookValue.proved(0))))
                .containsExactly(0.5, 0, 0.5);
    }

    @Test
    void closeMovesAreSurerTogetherAndAHopelessOneChangesNothing() {
        BookValue best = new BookValue(64, 80);
        assertThat(backedUp(false, best, best).deviation()).isLessThan(best.deviation());
        assertThat(backedUp(false, best, new BookValue(-2000, 80))).isEqualTo(best);
    }

    @Test
    void aValueIsProvedOnlyIfEveryMoveIs() {
        BookValue draw = BookValue.proved(0);
        assertThat(backedUp(false, draw, draw, BookValue.proved(-128))).isEqualTo(draw);
        assertThat(backedUp(false, draw, draw).exact()).isFalse();
        assertThat(backedUp(false, draw, draw, new BookValue(-2000, 80))).isEqualTo(new BookValue(0, 1));
    }

    @Test
    void anotherProgramsPositionTakesItsBestMoveAsItIs() {
        BookValue best = new BookValue(64, 80);
        assertThat(backedUp(true, new BookValue(0, 80), best)).isEqualTo(best);
    }

    private static BookValue backedUp(boolean imported, BookValue... values) {
        List<Move> moves = AFTER_F5.legalMoves();
        List<Link> links = IntStream.range(0, values.length)
                .mapToObj(index -> new Link(
                        moves.get(index), entry(AFTER_F5.play(moves.get(index)), values[index].negated(), imported)))
                .toList();
        return Backup.of(entry(AFTER_F5, new BookValue(999, 1), imported), links);
    }

    private static BookEntry entry(Position position, BookValue value, boolean imported) {
        return new BookEntry(PositionKey.of(position), value, new Origin(10, imported, 0), Optional.empty(), 0);
    }
}
