package sumi.search.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.board.ArrayBoard;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;

/** The vector rater gives right answers on any CPU, if slowly, so it is always tried. */
class MoveRaterProperties {
    private record Child(long mover, long replies) {}

    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(1, FastestFirst.MAX_EMPTIES)
                .filter(position -> position.empties() <= FastestFirst.MAX_EMPTIES && position.mobility() != 0);
    }

    @Property(tries = 1000)
    void bothPlayEachMoveAsTheArrayBoardDoesAndInOneOrder(@ForAll("positions") Position position) {
        List<Child> expected = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            ArrayBoard board = new ArrayBoard(position);
            board.play(move.square());
            Position next = board.toPosition();
            expected.add(new Child(next.opponent(), next.mobility()));
        }

        assertThat(sorted(new Avx512MoveRater(), position))
                .containsExactlyInAnyOrderElementsOf(expected)
                .isEqualTo(sorted(new PlainMoveRater(), position));
    }

    @Example
    void moreMovesThanLanesAreAllPlayed() {
        Position position = Position.parse("--------OOOOOOOOXXXXXXXXOXOXOXOXXOXOXOXOXXXXXXXXOOOOOOOOXX---XXX X");

        assertThat(position.legalMoves()).hasSize(FastestFirst.MAX_EMPTIES);
        bothPlayEachMoveAsTheArrayBoardDoesAndInOneOrder(position);
    }

    private static List<Child> sorted(MoveRater rater, Position position) {
        Children children = new Children();
        int count = Long.bitCount(position.mobility());
        int key = rater.rate(position.player(), position.opponent(), position.mobility(), children);
        List<Child> sorted = new ArrayList<>();
        for (; sorted.size() < count; key = children.after(key, count)) {
            sorted.add(new Child(children.mover(key), children.replies(key)));
        }
        return sorted;
    }
}
