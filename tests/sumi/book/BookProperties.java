package sumi.book;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.build.BookBuilder;
import sumi.book.entry.Backup;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Link;
import sumi.book.table.BookTable;
import sumi.book.table.MergedEntries;
import sumi.book.table.Overlay;
import sumi.book.table.Revaluation;
import sumi.book.table.Scratch;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

class BookProperties {
    @Property(tries = 15)
    void everyImageOfAPositionHasTheSameMoves(@ForAll long seed, @ForAll Symmetry symmetry) {
        Book book = Books.random(seed);
        for (BookEntry entry : book.entries()) {
            assertThat(scores(book.moves(symmetry.apply(entry.position())), move -> move))
                    .isEqualTo(scores(book.moves(entry.position()), symmetry::apply));
        }
    }

    @Property(tries = 15)
    void aMirroredGameAddsNoPosition(@ForAll long seed, @ForAll Symmetry symmetry) {
        List<Position> game = Books.randomGame(new SplittableRandom(seed), 20);
        Book once = Books.withGames(Book.empty(), List.of(game), Books.LEVEL);
        Book twice =
                Books.withGames(once, List.of(game.stream().map(symmetry::apply).toList()), Books.LEVEL);
        assertThat(twice.size()).isEqualTo(game.size());
        assertThat(twice.entries()).allMatch(entry -> entry.games() == 2);
    }

    @Property(tries = 15)
    void storedValuesEqualThoseWorkedOutFromTheLeaves(@ForAll long seed) {
        Book book = Books.random(seed);
        for (BookEntry entry : book.entries()) {
            assertThat(entry.value()).isEqualTo(naive(book, entry));
        }
    }

    @Property(tries = 10)
    void eachLeafIsTheBestMoveOutOfTheBook(@ForAll long seed) {
        Book book = Books.random(seed);
        Searcher searcher = Books.searcher();
        for (BookEntry entry : book.entries()) {
            Position position = entry.position();
            searcher
                    .search(position, Limits.ofLevel(Books.LEVEL), Long.SIZE, new StopSignal(), _ -> {})
                    .lines()
                    .stream()
                    .filter(line -> !book.entries().has(position.play(line.move())))
                    .findFirst()
                    .ifPresent(best -> assertThat(book.moves(position))
                            .filteredOn(move -> !move.linked())
                            .extracting(BookMove::discs)
                            .containsOnly(best.score()));
        }
    }

    @Property(tries = 30)
    void anEndingGetsItsPerfectScoreThroughAnyPasses(@ForAll long seed) {
        List<Position> game = Books.randomGame(new SplittableRandom(seed), Integer.MAX_VALUE);
        List<Position> ending = game.subList(game.size() - 8, game.size());
        Book book = Books.withGames(Book.empty(), List.of(ending), 4);
        for (Position position : ending.subList(0, ending.size() - 1)) {
            if (position.empties() <= 8) {
                double score = Books.searcher()
                        .solve(position, SolveMode.BEST_MOVE, new StopSignal(), _ -> {})
                        .score();
                assertThat(book.moves(position).getFirst()).matches(best -> best.exact() && best.discs() == score);
            }
        }
    }

    @Property(tries = 10)
    void aMergeHasBothBooksInEitherOrder(@ForAll long firstSeed, @ForAll long secondSeed) {
        Book first = Books.random(firstSeed);
        Book second = Books.random(secondSeed);
        Book merged = merge(first, second);
        assertThat(first.entries()).allMatch(entry -> merged.entries().has(entry.position()));
        assertThat(second.entries()).allMatch(entry -> merged.entries().has(entry.position()));
        assertThat(BookReport.of(merged).isSound()).isTrue();
        assertThat(merged.entries()).allMatch(entry -> entry.value().equals(naive(merged, entry)));
        assertThat(values(merge(merged, second))).isEqualTo(values(merged));
        assertThat(values(merge(second, first))).isEqualTo(values(merged));
    }

    @Property(tries = 15)
    void playStaysWithinTheMargin(@ForAll long seed, @ForAll @IntRange(max = 6) int margin) {
        Book book = Books.random(seed);
        SplittableRandom random = new SplittableRandom(seed);
        List<Double> losses = new ArrayList<>();
        for (BookEntry entry : book.entries()) {
            book.choose(entry.position(), margin, random)
                    .ifPresent(move ->
                            losses.add(book.moves(entry.position()).getFirst().discs() - move.discs()));
        }
        assertThat(losses).isNotEmpty().allMatch(loss -> loss <= margin);
    }

    /** Reads no stored value. */
    private static BookValue naive(Book book, BookEntry entry) {
        return Backup.of(
                entry,
                book.entries().links(entry.position()).stream()
                        .map(link -> new Link(link.move(), link.next().withValue(naive(book, link.next()))))
                        .toList());
    }

    private static Book merge(Book first, Book second) {
        BookTable union = Scratch.MEMORY.table(new MergedEntries(
                List.of(first.entries().iterator(), second.entries().iterator()), BookEntry::or));
        Overlay book = new Overlay(Scratch.MEMORY.table(new Revaluation(union, Backup::of).iterator()));
        new BookBuilder(book, Books.crew(), Books.LEVEL).settle();
        return new Book(book);
    }

    private static List<BookValue> values(Book book) {
        return Books.entries(book).stream().map(BookEntry::value).toList();
    }

    private static Map<Move, Integer> scores(List<BookMove> moves, UnaryOperator<Move> turn) {
        return moves.stream().collect(toMap(move -> turn.apply(move.move()), BookMove::score));
    }
}
