package sumi.book.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.book.Books;
import sumi.book.entry.BookEntry;
import sumi.game.Game;
import sumi.game.MoveNode;
import sumi.game.format.GameReader;

class BookStudyTest {
    /** Each line with its value for the side that is then to move. */
    private final Book book = Books.of(Map.of(
                    "", 0, "f5", 0, "f5d6", 0, "f5f6", 0, "f5f4", 2, "f5d6c3", 0, "f5d6c4", 0, "f5d6c5", 0, "f5f6e6", 0,
                    "f5f6c4", 1)
            .entrySet()
            .stream()
            .map(line -> BookEntry.imported(
                    PositionKey.of(after(line.getKey())), line.getValue(), false, 20, 0, Optional.empty()))
            .toList());

    @Test
    void aSideLearnsEveryBestReplyAndOnlyOneMoveOfItsOwn() {
        LinesToLearn lines = new LinesToLearn(book);
        assertThat(lines.of(Position.START, Color.BLACK)).hasToString("2");
        assertThat(lines.of(Position.START, Color.WHITE)).hasToString("1");
        assertThat(lines.of(after("f5d6"), Color.WHITE)).hasToString("3");
        assertThat(lines.of(after("f5f4e3"), Color.WHITE)).hasToString("1");
    }

    @Test
    void aCountThatIsCutShortSaysSoAndIsNeverTooHigh() {
        assertThat(new LinesToLearn(book, 2).of(after("f5d6"), Color.WHITE)).hasToString("3+");
        assertThat(new LinesToLearn(book, 1).of(Position.START, Color.BLACK)).hasToString("1+");
    }

    @Test
    void onlyAScoreThatIsNearestToZeroIsADrawLine() {
        assertThat(book.moves(after("f5f6"))).extracting(BookMove::isDraw).containsExactly(true, false);
    }

    @Test
    void aRepertoireTakesTheMoveWithLeastToLearnAndAnswersRepliesWithinItsMargin() {
        assertThat(lines(new BookRepertoire(book, Color.WHITE, 60, 1), Game.NEW))
                .containsExactly("f5f6e6", "f5f6c4");
        assertThat(lines(new BookRepertoire(book, Color.BLACK, 2, 2), GameReader.parse("f5")))
                .containsExactly("f5d6", "f5f6", "f5f4");
    }

    @ParameterizedTest
    @EnumSource
    void theRepertoireOfBestMovesHasJustTheLinesToLearn(Color side) {
        Book grown = Books.grown(300);
        assertThat(lines(new BookRepertoire(grown, side, 60, BookRepertoire.BEST), Game.NEW))
                .hasSize((int) new LinesToLearn(grown).of(Position.START, side).lines());
    }

    private static List<String> lines(BookRepertoire repertoire, Game game) {
        return linesAfter(repertoire.from(game).root()).toList();
    }

    private static Stream<String> linesAfter(MoveNode node) {
        return node.replies().isEmpty()
                ? Stream.of("")
                : node.replies().stream().flatMap(reply -> linesAfter(reply).map(rest -> reply.move() + rest));
    }

    private static Position after(String moves) {
        return Game.ofTranscript(Position.START, moves).position();
    }
}
