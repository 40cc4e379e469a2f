package sumi.book.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.board.Position;
import sumi.book.Books;
import sumi.book.table.Overlay;

class GrowthProperties {
    @Property(tries = 15)
    void takingAMoveBackFindsEachPositionOfAGameAndNoWrongOne(@ForAll long seed) {
        List<Position> game = Books.randomGame(new SplittableRandom(seed), Integer.MAX_VALUE);
        for (int ply = 1; ply < game.size(); ply++) {
            Position position = game.get(ply);
            assertThat(Predecessors.of(position))
                    .contains(game.get(ply - 1))
                    .allMatch(before ->
                            before.legalMoves().stream().map(before::play).anyMatch(position::equals));
        }
    }

    @Property(tries = 5)
    void aFrontierThatIsKeptUpToDateChoosesAsANewOneDoes(@ForAll long seed) {
        Overlay book = Books.draftOf(Books.random(seed));
        BookBuilder builder = new BookBuilder(book, Books.crew(), Books.LEVEL);
        SearchCrew crew = Books.crew();
        Frontier kept = new Frontier(book, 20);
        for (int round = 0; round < 8; round++) {
            List<Position> next = kept.next(10);
            assertThat(next).hasSize(10).isEqualTo(new Frontier(book, 20).next(10));
            kept.forget(builder.store(crew.run(builder.searchesFor(next, true))));
        }
    }
}
