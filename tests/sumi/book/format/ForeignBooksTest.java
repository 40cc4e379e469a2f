package sumi.book.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sumi.protocol.Sessions.BLACK_MUST_PASS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.book.BookReport;
import sumi.book.Books;
import sumi.book.entry.BookEntry;
import sumi.io.BadInputException;
import sumi.io.Overwrite;
import sumi.io.SealedFormat;

class ForeignBooksTest {
    private static final Position AFTER_F5 = Books.game("f5").getLast();
    private static final Position AFTER_D6 = Books.game("f5d6").getLast();
    private static final int EDAX_HEADER = 42;

    @TempDir
    Path directory;

    @Test
    void anEdaxBookGivesItsOwnValuesAndItsLeavesArePlayed() throws IOException {
        Book book = Book.open(write("any name", edax()));
        assertThat(texts(book, Position.START)).containsExactly("d3 -4.0", "c4 -4.0", "f5 -4.0", "e6 -4.0");
        assertThat(texts(book, AFTER_F5)).containsExactly("d6 4.0", "f6 1.0");
        assertThat(book.choose(AFTER_D6, 0, new SplittableRandom(1)).map(BookMove::move))
                .contains(Move.parse("c5"));
    }

    @Test
    void anEgaroucidBookNeedsNoLeavesAndNoPasses() throws IOException {
        List<Position> game = Books.game(BLACK_MUST_PASS + "e3");
        Position before = game.get(7);
        Path file = write("passes.egbk3", egaroucid(List.of(before, game.get(9)), 6, 6));
        Book book = Book.open(file);
        assertThat(texts(book, before)).containsExactly("c1 6.0");
        assertThat(book.line(before, Move.parse("c1"))).containsExactly(Move.parse("c1"), Move.PASS);
        assertThat(book.choose(before, 0, new SplittableRandom(1))).isPresent();
        assertThat(Book.open(convert(file, "passes.dat")).size()).isEqualTo(3);
    }

    @Test
    void aLinkFarBelowItsPositionsValueIsNotPlayed() throws IOException {
        Book book = Book.open(write("gap.egbk3", egaroucid(List.of(AFTER_F5, AFTER_D6), 0, 20)));
        assertThat(texts(book, AFTER_F5)).containsExactly("d6 -20.0");
        assertThat(book.choose(AFTER_F5, 0, new SplittableRandom(1))).isEmpty();
    }

    @Test
    void aLeafIsNotPlayedInPlaceOfALinkThatIsGone() throws IOException {
        Book book =
                Books.of(Books.entries(Book.open(write("whole.dat", edax()))).subList(0, 2));
        assertThat(book.choose(AFTER_F5, 0, new SplittableRandom(1))).isEmpty();
        assertThat(BookReport.of(book).wrongLinks()).isEqualTo(1);
    }

    @Test
    void movesAndValuesSurviveAllThreeFormats() throws IOException {
        Path first = convert(Books.write(Books.random(1), directory.resolve("ours.book")), "first.dat");
        Book original = Book.open(first);
        Book returned = Book.open(convert(convert(convert(first, "a.book"), "b.egbk3"), "c.dat"));
        assertThat(returned.size()).isEqualTo(Books.random(1).size());
        for (BookEntry entry : Books.entries(original)) {
            assertThat(texts(returned, entry.position())).isEqualTo(texts(original, entry.position()));
        }
        assertThat(BookReport.of(returned).isSound()).isTrue();
    }

    /** Edax finds no other image of a board, and plays no move of a position that is worth more than its moves. */
    @Test
    void whatSumiWritesKeepsEdaxsRules() throws IOException {
        Book book = Books.random(2);
        byte[] written = Files.readAllBytes(convert(Books.write(book, directory.resolve("ours.book")), "theirs.dat"));
        ByteBuffer in = SealedFormat.allocate(written.length).put(written).position(EDAX_HEADER - Integer.BYTES);
        assertThat(in.getInt()).isEqualTo(book.size());
        for (int count = 0; count < book.size(); count++) {
            long player = in.getLong();
            assertThat(Symmetry.values()).allMatch(turn -> Long.compareUnsigned(player, turn.apply(player)) <= 0);
            int value = in.position(in.position() + 24).getShort();
            int moves = in.position(in.position() + 4).get() + 1;
            int best = Byte.MIN_VALUE;
            for (in.get(); moves > 0; moves--, in.get()) {
                best = Math.max(best, in.get());
            }
            assertThat(value).isEqualTo(best);
        }
        assertThat(in.hasRemaining()).isFalse();
    }

    @Test
    void aDamagedBookIsRefusedByName() throws IOException {
        for (byte[] whole : List.of(edax(), egaroucid(List.of(AFTER_F5, AFTER_D6), 0, 0))) {
            for (int length = 9; length < whole.length; length++) {
                assertRefused(Arrays.copyOf(whole, length), "book is truncated");
            }
            assertRefused(Arrays.copyOf(whole, whole.length + 1), "more follows");
        }
        assertRefused(changed(edax(), 8, 3), "has version 3, and Sumi reads only version 4");
        assertRefused(changed(edax(), EDAX_HEADER + 3, 0xFF), "position 1 of 3: a square holds two discs");
        assertRefused(changed(edax(), EDAX_HEADER + 33, 1), "it has a score of");
        assertRefused(changed(edax(), EDAX_HEADER + 41, 0), "it has an illegal move");
        assertRefused(egaroucid(List.of(AFTER_F5), 99), "Egaroucid book is damaged in position 1 of 1");
    }

    private static byte[] edax() {
        ByteBuffer out = SealedFormat.allocate(1000).put("XADEKOOB\4\4".getBytes(US_ASCII));
        out.putLong(0).putInt(21).putInt(24).putInt(2).putInt(1).putInt(0).putInt(3);
        edaxPosition(out, Position.START, -4, -4, square("f5"), -127, 65);
        edaxPosition(out, AFTER_D6, -4, -4, square("c5"));
        edaxPosition(out, AFTER_F5, 4, 4, square("d6"), 1, square("f6"));
        return bytesOf(out);
    }

    /** {@code moves} are scores and squares in turn: the links, and then the leaf. */
    private static void edaxPosition(ByteBuffer out, Position position, int value, int... moves) {
        out.putLong(position.player()).putLong(position.opponent()).put(new byte[16]);
        out.putShort((short) value).putShort((short) (value - 2)).putShort((short) (value + 2));
        out.put((byte) (moves.length / 2 - 1)).put((byte) 21);
        Arrays.stream(moves).forEach(number -> out.put((byte) number));
    }

    private static byte[] egaroucid(List<Position> positions, int... values) {
        ByteBuffer out = SealedFormat.allocate(14 + 25 * positions.size());
        out.put("DICUORAGE\3".getBytes(US_ASCII)).putInt(positions.size());
        for (int index = 0; index < values.length; index++) {
            Position position = positions.get(index);
            out.putLong(Long.reverse(position.player())).putLong(Long.reverse(position.opponent()));
            out.put((byte) values[index]).put((byte) 21).putInt(1).put(new byte[] {-126, 125, -1});
        }
        return bytesOf(out);
    }

    private static byte[] bytesOf(ByteBuffer filled) {
        byte[] bytes = new byte[filled.position()];
        filled.get(0, bytes);
        return bytes;
    }

    private static int square(String name) {
        return Move.parse(name).square();
    }

    private static byte[] changed(byte[] bytes, int at, int value) {
        bytes[at] = (byte) value;
        return bytes;
    }

    private static List<String> texts(Book book, Position position) {
        return book.moves(position).stream()
                .map(move -> move.move() + " " + move.discs())
                .toList();
    }

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(directory.resolve(name), bytes);
    }

    private Path convert(Path from, String name) {
        BookFiles.convert(from, directory.resolve(name), Overwrite.REFUSE);
        return directory.resolve(name);
    }

    private void assertRefused(byte[] bytes, String reason) throws IOException {
        Path file = write("bad", bytes);
        assertThatThrownBy(() -> Book.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(reason);
    }
}
