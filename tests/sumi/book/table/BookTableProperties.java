package sumi.book.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Books;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Leaf;
import sumi.book.entry.Links;
import sumi.book.entry.Origin;
import sumi.eval.Score;

class BookTableProperties {
    @Property(tries = 40)
    void aTableHoldsWhatAMapDoesHoweverItWasSorted(
            @ForAll long seed, @ForAll @IntRange(max = 12) int games, @ForAll @IntRange(min = 7, max = 900) int run) {
        SplittableRandom random = new SplittableRandom(seed);
        List<BookEntry> entries = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Books.randomGame(random, Integer.MAX_VALUE).forEach(position -> entries.add(entry(position, random)));
        }
        Map<PositionKey, BookEntry> map = new HashMap<>();
        entries.forEach(entry -> map.merge(entry.key(), entry, BookEntry::or));
        BookTable table = Scratch.MEMORY.table(Scratch.MEMORY.sorted(entries.iterator(), run));
        assertThat(table.size()).isEqualTo(map.size());
        assertThat(table.stream().toList())
                .isEqualTo(map.values().stream().sorted(KeyOrder.OF_ENTRIES).toList());
        map.forEach((key, entry) -> assertThat(table.stored(key)).contains(entry));
        for (Position other : Books.randomGame(random, Integer.MAX_VALUE)) {
            PositionKey key = PositionKey.of(other);
            assertThat(table.stored(key)).isEqualTo(Optional.ofNullable(map.get(key)));
        }
    }

    private static BookEntry entry(Position played, SplittableRandom random) {
        PositionKey key = PositionKey.of(played);
        Position position = key.position();
        boolean imported = random.nextBoolean();
        return new BookEntry(
                key,
                new BookValue(score(random), random.nextInt(Score.MAX)),
                new Origin(random.nextInt(71), imported, imported ? random.nextLong(1L << 32) : 0),
                position.legalMoves().stream()
                        .filter(_ -> random.nextBoolean())
                        .findFirst()
                        .map(move -> new Leaf(
                                move,
                                score(random),
                                random.nextInt(61),
                                random.nextBoolean(),
                                Links.all(position) & random.nextLong())),
                random.nextBoolean() ? 0 : random.nextInt(Integer.MAX_VALUE));
    }

    private static int score(SplittableRandom random) {
        return random.nextInt(-Score.MAX, Score.MAX + 1);
    }
}
