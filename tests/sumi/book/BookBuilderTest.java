package sumi.book;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.eval.Score;

class BookBuilderTest {
    @Test
    void transposedGamesShareTheirPositions() {
        Book book = Books.withGames(Book.EMPTY, "f5d6c3d3c4f4", "f5d6c4d3c3");
        assertThat(book.size()).isEqualTo(9);
        assertThat(new Negamax(book).moves(Books.game("f5d6c4d3").getLast()))
                .anyMatch(move -> move.move().equals(Move.parse("c3")) && move.linked() && move.games() == 2);
    }

    @Test
    void aPassIsALinkThatTurnsTheScoreRound() {
        Negamax values = new Negamax(Books.withGames(Book.EMPTY, BLACK_MUST_PASS + "e3"));
        Position stuck = Books.game(BLACK_MUST_PASS).stream()
                .filter(Position::mustPass)
                .findFirst()
                .orElseThrow();
        assertThat(values.moves(stuck)).singleElement().satisfies(pass -> {
            assertThat(pass.move()).isEqualTo(Move.PASS);
            assertThat(pass.linked()).isTrue();
            assertThat(pass.score())
                    .isEqualTo(-values.moves(stuck.play(Move.PASS)).getFirst().score());
        });
    }

    @Test
    void resumingFromASavedRoundGivesTheSameBook(@TempDir Path directory) {
        List<Book> rounds = new ArrayList<>();
        Book whole = Books.builder(Books.LEVEL).grow(Book.EMPTY, 80, Long.SIZE, rounds::add);
        Path file = directory.resolve("half.book");
        rounds.get(rounds.size() / 2).write(file);
        assertThat(rounds).allMatch(round -> BookReport.of(round).isSound());
        assertThat(whole.size()).isEqualTo(80);
        assertThat(Books.grown(Book.read(file), 80, Books.LEVEL).entries()).isEqualTo(whole.entries());
    }

    @Test
    void threadsBuildWhatOneDoes() {
        BookBuilder team = new BookBuilder(List.of(Books.searcher(), Books.searcher()), Books.LEVEL);
        assertThat(team.grow(Book.EMPTY, 60, Long.SIZE, _ -> {}).entries())
                .isEqualTo(Books.grown(60).entries());
    }

    @Test
    void stopsWhenThePliesAreFull() {
        // The start, one first move, three replies and their fourteen answers.
        assertThat(Books.builder(1).grow(Book.EMPTY, 1000, 3, _ -> {}).size()).isEqualTo(19);
    }

    @Test
    void aHigherLevelSearchesEverythingAgainAndALowerOneNothing() {
        Book deeper = Books.grown(Books.grown(20), 20, 3);
        assertThat(BookReport.of(deeper).lowestLevel()).isEqualTo(3);
        assertThat(Books.grown(deeper, 20, 1).entries()).isEqualTo(deeper.entries());
        assertThat(BookReport.of(Books.grown(20).with(deeper.entries())).lowestLevel())
                .isEqualTo(3);
    }

    @Test
    void aRunnerUpIsMarkedAsAnEstimateAndStaysBelowTheMoveThatBeatIt() {
        int ceiling = -20 * Score.DISC;
        LeafSearches.LeafRequest request = new LeafSearches.LeafRequest(Position.START, 14, OptionalInt.of(ceiling));
        assertThat(new LeafSearches(List.of(Books.searcher()))
                        .search(List.of(request), Set.of())
                        .values())
                .singleElement()
                .extracting(Leaf::level, Leaf::ownLevel, Leaf::score)
                .containsExactly(14, 10, ceiling);
        assertThat(new LeafSearches.LeafRequest(Positions.playedOut(1, 20), 14, OptionalInt.of(0)).ownLevel())
                .isEqualTo(14);
    }

    @Test
    void namesAnOpeningHoweverItIsTurnedOrReached() {
        assertThat(OpeningNames.latest(Books.game("f5d6c4d3c3"))).contains("Tiger");
        assertThat(OpeningNames.latest(Books.game("e6f4c3c4d3d6"))).contains("Tiger");
        assertThat(OpeningNames.latest(Books.game("f5"))).isEmpty();
    }
}
