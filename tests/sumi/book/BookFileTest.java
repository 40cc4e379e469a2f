package sumi.book;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.WIPEOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.io.BadInputException;

class BookFileTest {
    private static final int VERSION_OFFSET = 8;

    private final Book book = Books.withGames(Books.grown(10), WIPEOUT, BLACK_MUST_PASS + "e3");
    private Path file;

    @BeforeEach
    void write(@TempDir Path directory) {
        file = directory.resolve("mine.book");
        book.write(file);
    }

    @Test
    void readsWhatWasWritten() {
        assertThat(Book.read(file).entries()).isEqualTo(book.entries());
    }

    @Test
    void refusesAnyChangedByteOrLostEndByName() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            assertRefused(changed, "");
            assertRefused(Arrays.copyOf(whole, at), at < VERSION_OFFSET ? "not a Sumi book" : "truncated");
        }
    }

    @Test
    void refusesANewerVersion() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[VERSION_OFFSET]++;
        assertRefused(bytes, "has version 2, newer than");
    }

    @Test
    void refusesAnIllegalMoveUnderARightChecksum() throws IOException {
        BookEntry entry = new BookEntry(0, new Leaf(Move.parse("a1"), 0, 1, 1, false), true, 0);
        BookFile.write(file, Map.of(PositionKey.of(Position.START), entry));
        assertRefused(Files.readAllBytes(file), "is damaged");
    }

    @Test
    void reportsLinksToPositionsThatAreMissing() {
        PositionKey start = PositionKey.of(Position.START);
        BookFile.write(file, Map.of(start, requireNonNull(book.entries().get(start))));
        assertThat(BookReport.of(file))
                .extracting(BookReport::wrongLinks, BookReport::unsettled)
                .containsExactly(1, 1);
    }

    @Test
    void theBundledBookIsSound() {
        BookReport report = BookReport.of(Book.bundled());
        assertThat(report.isSound()).isTrue();
        assertThat(report.reachable()).isPositive().isEqualTo(report.positions());
    }

    private void assertRefused(byte[] bytes, String reason) throws IOException {
        Files.write(file, bytes);
        assertThatThrownBy(() -> Book.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }
}
