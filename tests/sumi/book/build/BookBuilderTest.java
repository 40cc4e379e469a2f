package sumi.book.build;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Positions;
import sumi.book.Book;
import sumi.book.BookReport;
import sumi.book.Books;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Entries;
import sumi.book.entry.Leaf;
import sumi.book.entry.Links;
import sumi.book.entry.Origin;
import sumi.book.table.BookTable;
import sumi.book.table.Overlay;
import sumi.eval.Score;
import sumi.io.Shard;

class BookBuilderTest {
    @Test
    void transposedGamesShareTheirPositions() {
        Book book = Books.withGames(Book.empty(), "f5d6c3d3c4f4", "f5d6c4d3c3");
        assertThat(book.size()).isEqualTo(9);
        assertThat(book.moves(Books.game("f5d6c4d3").getLast()))
                .anyMatch(move -> move.move().equals(Move.parse("c3")) && move.linked() && move.games() == 2);
    }

    @Test
    void aPassIsALinkThatTurnsTheScoreRound() {
        Book book = Books.withGames(Book.empty(), BLACK_MUST_PASS + "e3");
        Position stuck = Books.game(BLACK_MUST_PASS).stream()
                .filter(Position::mustPass)
                .findFirst()
                .orElseThrow();
        assertThat(book.moves(stuck)).singleElement().satisfies(pass -> {
            assertThat(pass.move()).isEqualTo(Move.PASS);
            assertThat(pass.linked()).isTrue();
            assertThat(pass.value().negated())
                    .isEqualTo(Books.table(book)
                            .find(stuck.play(Move.PASS))
                            .orElseThrow()
                            .value());
        });
    }

    @Test
    void goingOnFromAnyRoundGivesTheSameBook() {
        Book book = Book.empty();
        while (book.size() < 60) {
            book = Books.grown(book, plan(60, new GameCounts(), 1), Books.LEVEL);
            assertThat(BookReport.of(book).isSound()).isTrue();
        }
        assertThat(Books.entries(book)).hasSize(60).isEqualTo(Books.entries(Books.grown(60)));
    }

    @Test
    void threadsBuildWhatOneDoes() {
        Overlay book = Books.draftOf(Books.grown(50));
        SearchCrew team = new SearchCrew(List.of(Books.searcher(), Books.searcher()));
        GrowthPlan plan = new GrowthPlan(70, Long.SIZE, new GameCounts(), 1, Optional.of(20), 1);
        new Growth(book, team, Books.LEVEL, plan).addRound(BookTable.empty());
        assertThat(book).containsExactlyElementsOf(Books.entries(Books.grown(Books.grown(50), plan, Books.LEVEL)));
    }

    @Test
    void shardsShareARoundAndLeaveNoSearchOver() {
        Book start = Books.grown(40);
        GrowthPlan plan = new GrowthPlan(60, Long.SIZE, new GameCounts(), 1, Optional.of(20), 1);
        List<BookEntry> shares = new ArrayList<>();
        for (int index = 1; index <= 3; index++) {
            shares.addAll(
                    new Growth(Books.draftOf(start), Books.crew(), Books.LEVEL, plan).searchShare(new Shard(index, 3)));
        }
        assertThat(shares).extracting(BookEntry::key).doesNotHaveDuplicates();
        Overlay book = Books.draftOf(start);
        SearchCrew crew = Books.crew();
        new Growth(book, crew, Books.LEVEL, plan).addRound(Books.table(Books.of(shares)));
        assertThat(crew.nodes()).isZero();
        assertThat(book).containsExactlyElementsOf(Books.entries(Books.grown(start, plan, Books.LEVEL)));
    }

    @Test
    void choosingLooksOnlyAtTheLinesThatItChooses() {
        BookTable table = Books.table(Books.grown(600));
        AtomicInteger lookUps = new AtomicInteger();
        Entries counting = key -> {
            lookUps.incrementAndGet();
            return table.stored(key);
        };
        Frontier frontier = new Frontier(counting, Long.SIZE);
        frontier.next(1);
        int wholeBook = lookUps.getAndSet(0);
        frontier.next(1);
        assertThat(lookUps.get()).isLessThan(wholeBook / 10);
    }

    @Test
    void positionsThatRecurComeFirstAndAreCountedOnce() {
        GameCounts games = new GameCounts();
        Stream.of("f5f4c3g6f3", "f5f4c3g6e3", "f5f4d3", "f5f6").map(Books::game).forEach(games::add);
        Book seeded = Books.grown(Book.empty(), plan(5, games, Integer.MAX_VALUE), Books.LEVEL);
        assertThat(Books.entries(seeded)).extracting(BookEntry::games).containsExactly(4, 4, 3, 2, 2);
        Book larger = Books.grown(seeded, plan(30, games, Integer.MAX_VALUE), Books.LEVEL);
        assertThat(larger.moves(Position.START)).allMatch(move -> move.games() == 4);
        assertThat(BookReport.of(larger).isSound()).isTrue();
    }

    @Test
    void stopsWhenThePliesAreFull() {
        // The start, one first move, three replies and their fourteen answers.
        assertThat(Books.grown(Book.empty(), new GrowthPlan(1000, 3), 1).size()).isEqualTo(19);
    }

    @Test
    void aHigherLevelSearchesEverythingAgainAndALowerOneNothing() {
        GrowthPlan plan = new GrowthPlan(20, Long.SIZE);
        Book deeper = Books.grown(Books.grown(20), plan, 3);
        assertThat(BookReport.of(deeper).lowestLevel()).isEqualTo(3);
        assertThat(Books.entries(Books.grown(deeper, plan, 1))).isEqualTo(Books.entries(deeper));
    }

    @Test
    void aHigherLevelIsTheBooksAtOnceAndGoesToTheLeavesThatWeighMost() {
        GrowthPlan round = plan(100, new GameCounts(), 1);
        Book shallow = Books.grown(Books.grown(100), round, 4);
        assertThat(Books.table(shallow).level()).isEqualTo(4);
        Influence influence = new Influence(Books.table(shallow));
        List<PositionKey> heaviest = Books.entries(shallow).stream()
                .map(BookEntry::key)
                .sorted(Comparator.comparingDouble(influence::weightOfLeaf).reversed())
                .toList();
        assertThat(Books.entries(Books.grown(shallow, round, 4)))
                .filteredOn(entry -> entry.level() == 4 && entry.leaf().isPresent())
                .extracting(BookEntry::key)
                .hasSize(4)
                .isSubsetOf(heaviest.subList(0, 8));
    }

    @Test
    void aHigherLevelAlsoReachesWhatTheStartDoesNotLeadTo() {
        List<Position> ending = Books.game("f5d6c3d3c4f4").subList(4, 7);
        Book apart = Books.withGames(Book.empty(), List.of(ending), Books.LEVEL);
        assertThat(Books.entries(Books.grown(apart, new GrowthPlan(3, Long.SIZE), 3)))
                .extracting(BookEntry::level)
                .containsExactly(3, 3, 3);
    }

    @Test
    void aRunnerUpIsMarkedAsAnEstimateAndStaysBelowTheMoveThatBeatIt() {
        assertThat(runnerUp(Books.game("f5d6").getLast()))
                .extracting(Leaf::level, Leaf::score)
                .containsExactly(10, -60 * Score.DISC);
        assertThat(runnerUp(Positions.playedOut(1, 12)).level()).isEqualTo(14);
    }

    private static Leaf runnerUp(Position played) {
        PositionKey key = PositionKey.of(played);
        Move first = key.position().legalMoves().getFirst();
        Leaf beaten = new Leaf(first, -60 * Score.DISC, 14, false, 0);
        BookEntry old = new BookEntry(key, new BookValue(0, 1), Origin.searched(14), Optional.of(beaten), 0);
        return new EntrySearch(key.position(), Links.of(first), 14, Optional.of(old), true)
                .run(Books.searcher())
                .entry()
                .leaf()
                .orElseThrow();
    }

    private static GrowthPlan plan(int positions, GameCounts seeds, int rounds) {
        return new GrowthPlan(positions, Long.SIZE, seeds, 2, Optional.empty(), rounds);
    }
}
