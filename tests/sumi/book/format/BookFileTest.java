package sumi.book.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;
import static sumi.protocol.Sessions.WIPEOUT;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookReport;
import sumi.book.Books;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Leaf;
import sumi.book.table.BookTable;
import sumi.book.table.FileBytes;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Overwrite;

class BookFileTest {
    private static final int VERSION_OFFSET = 8;

    private final Book book = Books.withGames(Books.grown(10), WIPEOUT, BLACK_MUST_PASS + "e3");
    private Path file;

    @TempDir
    Path directory;

    @BeforeEach
    void write() {
        file = Books.write(book, directory.resolve("mine.book"));
    }

    @Test
    void readsWhatWasWritten() {
        assertThat(Books.entries(Book.open(file))).isEqualTo(Books.entries(book));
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
        assertRefused(bytes, "has version 3, newer than");
    }

    @Test
    void refusesAnIllegalMoveUnderARightChecksum() {
        BookEntry start = Books.entries(book).getFirst();
        BookFiles.write(
                file,
                List.of(start.withLeaf(new Leaf(Move.parse("a1"), 0, 1, false, 0)))
                        .iterator());
        assertThatThrownBy(() -> Book.open(file).moves(Position.START)).hasMessage(file + ": the book file is damaged");
    }

    @Test
    void readsOnlyThePagesThatItNeedsAndChecksThose() throws IOException {
        AtomicFile.write(file, BookFiles.bundled()::copyTo);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        BookTable table = new BookTable("large", FileBytes.of(bytes));
        assertThat(table.links(Position.START)).hasSize(4);
        assertThatThrownBy(() -> table.forEach(_ -> {})).hasMessage("large: the book file is damaged");
    }

    @Test
    void reportsLinksToPositionsThatAreMissing() {
        BookEntry afterF5 = Books.entries(Books.grown(3)).get(1);
        assertThat(BookReport.of(Books.of(List.of(afterF5))))
                .extracting(BookReport::wrongLinks, BookReport::unsettled)
                .containsExactly(1, 1);
    }

    @Test
    void theBundledBookIsSound() {
        BookReport report = BookReport.of(Book.bundled());
        assertThat(report.isSound()).isTrue();
        // A position can recur in games that each came to it by a way of their own, which the book then lacks.
        assertThat(report.reachable()).isGreaterThan(report.positions() / 100 * 97);
    }

    @Test
    void aLargeBookOfAnotherProgramIsConvertedOnceForEachStateOfIt() throws IOException {
        BookCache cache = new BookCache(directory.resolve("cache"));
        Path theirs = directory.resolve("theirs.egbk3");
        writeLarge(theirs, 22_000);
        assertThat(BookFiles.open(theirs, cache).size()).isEqualTo(22_000);
        Path copy = onlyFileIn(cache.folder());
        Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
        assertThat(BookFiles.open(theirs, cache).size()).isEqualTo(22_000);
        assertThat(Files.getLastModifiedTime(copy).toMillis()).isZero();
        writeLarge(theirs, 22_001);
        assertThat(BookFiles.open(theirs, cache).size()).isEqualTo(22_001);
        assertThat(onlyFileIn(cache.folder())).isNotEqualTo(copy);
    }

    @Test
    void aBookInAJarOpensWhetherOrNotItsCopyCanBeKept() throws IOException {
        Path jar = directory.resolve("sumi.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("sumi.book"));
            Files.copy(file, out);
        }
        for (Path folder : List.of(directory.resolve("cache"), file.resolve("under a file"))) {
            JarURLConnection packed = (JarURLConnection)
                    URI.create("jar:" + jar.toUri() + "!/sumi.book").toURL().openConnection();
            packed.setUseCaches(false);
            assertThat(BookFiles.unpacked(packed, new BookCache(folder)))
                    .containsExactlyElementsOf(Books.entries(book));
        }
        assertThat(onlyFileIn(directory.resolve("cache"))).hasSameBinaryContentAs(file);
    }

    private void writeLarge(Path target, int positions) {
        BookFiles.write(file, BookFiles.bundled().stream().limit(positions).iterator());
        BookFiles.convert(file, target, Overwrite.FORCE);
    }

    private static Path onlyFileIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> all = files.toList();
            assertThat(all).hasSize(1);
            return all.getFirst();
        }
    }

    private void assertRefused(byte[] bytes, String reason) throws IOException {
        Files.write(file, bytes);
        assertThatThrownBy(() -> Book.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }
}
