package sumi.book.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Books;
import sumi.book.entry.Backup;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;
import sumi.book.entry.KnownMove;
import sumi.book.table.BookTable;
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

    @Property(tries = 5)
    void aLeafWeighsWhatAllTheLinesToItDo(@ForAll long seed) {
        BookTable book = Books.table(Books.grown(Books.random(seed), new GrowthPlan(200, 6), Books.LEVEL));
        Map<PositionKey, Double> weights = new HashMap<>();
        followEveryLine(book, Position.START, 1, 1, weights);
        Influence influence = new Influence(book);
        assertThat(weights).hasSizeGreaterThan(50);
        assertThat(book)
                .allSatisfy(entry -> assertThat(influence.weightOfLeaf(entry.key()))
                        .isCloseTo(weights.getOrDefault(entry.key(), 0.0), within(1e-9)));
    }

    private static void followEveryLine(
            Entries book, Position position, double chance, double weight, Map<PositionKey, Double> leaves) {
        BookEntry entry = book.findAsPlayed(position).orElseThrow();
        List<KnownMove> moves = KnownMove.allOf(entry, book.links(position));
        double[] chances = KnownMove.chances(moves, entry.games());
        double[] shares = Backup.shares(moves.stream().map(KnownMove::value).toList());
        for (int index = 0; index < chances.length; index++) {
            KnownMove known = moves.get(index);
            if (known.linked()) {
                double onward = chance * chances[index];
                followEveryLine(book, position.play(known.move()), onward, onward + weight * shares[index], leaves);
            } else {
                leaves.merge(PositionKey.of(position), weight * shares[index], Double::sum);
            }
        }
    }
}
