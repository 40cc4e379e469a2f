package sumi.book.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.board.PositionKey;
import sumi.book.Book;
import sumi.book.BookReport;
import sumi.book.Books;
import sumi.book.LearnedBook;
import sumi.book.study.BookLines;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.render.Numbers;

/** Each file was written by a release that had its version. Both books hold the lines that the older release listed. */
class BookMigrationTest {
    private static final Path FILES = Path.of("tests/resources/book");
    private static final Path OLD = FILES.resolve("version1.book");
    private static final List<String> LEARNED = List.of("f5d6c3d3c4f4f6", "f5f4e3f6d3");

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"version1.book", "version2.book"})
    void aStoredBookKeepsItsLinesAndTheirValues(String name) throws IOException {
        Book book = Book.open(FILES.resolve(name));
        List<String> lines = new ArrayList<>();
        BookLines.forEach(
                book,
                Long.SIZE,
                Double.POSITIVE_INFINITY,
                (line, last) ->
                        lines.add(PositionKey.of(line.position()) + " " + Numbers.score(-last.discs(), last.exact())));
        assertThat(lines)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(FILES.resolve("lines.txt")).stream()
                        .map(line -> line.split(" "))
                        .map(words -> PositionKey.of(Books.game(words[0]).getLast()) + " " + words[1])
                        .toList());
        BookReport report = BookReport.of(book);
        assertThat(report.isSound()).isTrue();
        assertThat(report.reachable()).isEqualTo(44);
        assertThat(report.start().orElseThrow()).matches(move -> move.discs() == -0.25 && move.games() == 2);
    }

    @Test
    void oldLearnedGamesStayWhenMoreAreLearned() throws IOException {
        Path file = Files.copy(FILES.resolve("learned1.book"), directory.resolve("learned.book"));
        LearnedBook learned = new LearnedBook(file);
        assertThat(BookReport.of(learned.over(Book.open(OLD))).isSound()).isTrue();
        assertThat(file).hasSameBinaryContentAs(FILES.resolve("learned1.book"));
        learned.learn(Book.open(OLD), Books.game("f5f6"), Books.searcher());
        for (Book base : List.of(Book.open(OLD), Book.empty())) {
            for (String transcript : LEARNED) {
                Game game = GameReader.parse(transcript);
                assertThat(learned.over(base).pliesHeld(game))
                        .isEqualTo(game.moves().size());
            }
        }
        assertThat(learned.over(Book.empty()).moves(Books.game("f5").getFirst()))
                .allMatch(move -> move.games() == 5);
    }

    @Test
    void aDamagedOldBookIsRefusedByName() throws IOException {
        byte[] bytes = Files.readAllBytes(OLD);
        Path file = Files.write(directory.resolve("old.book"), Arrays.copyOf(bytes, 100));
        assertThatThrownBy(() -> Book.open(file)).hasMessageStartingWith(file + ": the book file is truncated");
        bytes[100] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> Book.open(file)).hasMessage(file + ": the book file is damaged");
    }
}
