package sumi.book.format;

import static sumi.book.format.ForeignFields.NO_MOVE;
import static sumi.book.format.ForeignFields.legalMove;
import static sumi.book.format.ForeignFields.wholeDiscs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Leaf;
import sumi.book.entry.Link;
import sumi.book.entry.Links;
import sumi.book.table.BookTable;
import sumi.eval.Score;
import sumi.io.SealedFormat;
import sumi.search.Limits;

/** Edax's {@code book.dat}. */
final class EdaxBook {
    private static final byte VERSION = 4;
    private static final byte RELEASE = 4;
    private static final byte NO_SCORE = -127;

    /** Egaroucid writes this one for no score. */
    private static final int HIGHEST_NO_SCORE = -126;

    /** Edax's defaults for how far a search of the midgame may err, and a selective one of the ending. */
    private static final int MIDGAME_MARGIN = 2;

    private static final int ENDING_MARGIN = 1;

    private final ForeignReader in;

    /** Without margins, every position's bounds meet, and so prove nothing. */
    private boolean hasMargins;

    private EdaxBook(ForeignReader in) {
        this.in = in;
    }

    static Iterator<BookEntry> read(String name, InputStream stream) {
        return new EdaxBook(new ForeignReader(BookFormat.EDAX, name, stream)).entries();
    }

    static void write(BookTable book, OutputStream out) throws IOException {
        Collection<BookEntry> passes = missingPasses(book);
        ByteBuffer bytes = SealedFormat.allocate(256);
        putHeader(book, book.size() + passes.size(), bytes);
        out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
        for (Iterable<BookEntry> part : List.of(book, passes)) {
            for (BookEntry entry : part) {
                BookEntry turned = ForeignFields.onTheirBoard(entry);
                putPosition(turned, book.links(turned.position()), bytes.clear());
                out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
            }
        }
    }

    private Iterator<BookEntry> entries() {
        in.requireVersion(VERSION);
        ByteBuffer header = in.next(33);
        // The release, the date, the level and the depth come first, and the verbosity before the count.
        header.position(header.position() + 17);
        int midgameMargin = header.getInt();
        int endingMargin = header.getInt();
        hasMargins = midgameMargin > 0 && endingMargin > 0;
        return in.entries(header.position(header.position() + Integer.BYTES).getInt(), this::entry);
    }

    private Optional<BookEntry> entry() {
        PositionKey key = in.board();
        Position position = key.position();
        ByteBuffer bytes = in.next(24);
        // The wins, draws and losses come first.
        long lines = Integer.toUnsignedLong(
                bytes.position(bytes.position() + 3 * Integer.BYTES).getInt());
        int value = bytes.getShort();
        int lower = bytes.getShort();
        int upper = bytes.getShort();
        int linkCount = Byte.toUnsignedInt(bytes.get());
        int level = Math.max(0, bytes.get());
        in.next(2 * linkCount + 2);
        long links = 0;
        int best = NO_SCORE;
        for (int link = 0; link < linkCount; link++) {
            best = Math.max(best, bytes.get());
            links |= Links.of(move(bytes.get(), position));
        }
        int leafScore = bytes.get();
        byte leafSquare = bytes.get();
        boolean proved = lower == value && upper == value && hasMargins;
        boolean solved = position.empties() <= solvedEmpties(level);
        Optional<Leaf> leaf = leafScore <= HIGHEST_NO_SCORE || leafSquare == NO_MOVE || position.isOver()
                ? Optional.empty()
                : Optional.of(new Leaf(
                        move(leafSquare, position),
                        in.discs(leafScore) * Score.DISC,
                        level,
                        solved || (proved && leafScore == value),
                        links));
        // Edax leaves a merged or imported position without a value until its next negamax.
        int known = isNoScore(value) ? Math.max(best, leafScore) : value;
        return isNoScore(known)
                ? Optional.empty()
                : Optional.of(BookEntry.imported(key, in.discs(known), proved, level, lines, leaf));
    }

    private Move move(byte square, Position position) {
        return legalMove(square, position).orElseThrow(() -> in.damaged("it has an illegal move"));
    }

    private static boolean isNoScore(int score) {
        return score >= NO_SCORE && score <= HIGHEST_NO_SCORE;
    }

    /** From how many empty squares Edax's level is sure to search exactly. */
    private static int solvedEmpties(int level) {
        return level <= 10 ? 2 * level : level <= 18 ? 21 : level <= 24 ? 24 : level < 30 ? 27 : 30;
    }

    /** Edax needs the positions with a forced pass, which a book that came from Egaroucid lacks. */
    private static Collection<BookEntry> missingPasses(BookTable book) {
        Map<PositionKey, BookEntry> passes = new LinkedHashMap<>();
        for (BookEntry entry : book) {
            for (Move move : entry.position().legalMoves()) {
                Position next = entry.position().play(move);
                if (next.mobility() == 0 && book.stored(PositionKey.of(next)).isEmpty()) {
                    book.find(next).ifPresent(pass -> passes.put(pass.key(), pass));
                }
            }
        }
        return passes.values();
    }

    private static void putHeader(BookTable book, int count, ByteBuffer bytes) {
        LocalDateTime now = LocalDateTime.now(ZoneOffset.UTC);
        int fewestEmpties = book.stream()
                .mapToInt(entry -> entry.position().empties())
                .min()
                .orElse(Position.START.empties());
        bytes.put(BookFormat.EDAX.tag().getBytes(StandardCharsets.US_ASCII))
                .put(VERSION)
                .put(RELEASE)
                .putShort((short) now.getYear())
                .put((byte) now.getMonthValue())
                .put((byte) now.getDayOfMonth())
                .put((byte) now.getHour())
                .put((byte) now.getMinute())
                .putShort((short) now.getSecond())
                .putInt(book.level())
                .putInt(fewestEmpties + 1)
                .putInt(MIDGAME_MARGIN)
                .putInt(ENDING_MARGIN)
                .putInt(0)
                .putInt(count);
    }

    private static void putPosition(BookEntry entry, List<Link> links, ByteBuffer bytes) {
        Optional<Leaf> leaf = entry.leafBeside(Links.of(links));
        List<Link> bestFirst = new ArrayList<>(links);
        bestFirst.sort(Comparator.comparingInt(link -> -link.value().score()));
        int value = wholeDiscs(valueFor(entry, bestFirst, leaf));
        int margin = entry.value().exact() ? 0 : MIDGAME_MARGIN;
        bytes.putLong(entry.key().player())
                .putLong(entry.key().opponent())
                .put(new byte[3 * Integer.BYTES])
                .putInt((int) entry.origin().lines())
                .putShort((short) value)
                .putShort((short) (value - margin))
                .putShort((short) (value + margin))
                .put((byte) links.size())
                .put((byte) Math.min(entry.level(), Limits.MAX_LEVEL));
        for (Link link : bestFirst) {
            bytes.put(wholeDiscs(link.value().score())).put((byte) link.move().square());
        }
        // Edax keeps the score of a finished game in its leaf.
        byte withoutLeaf = entry.position().isOver() ? (byte) value : NO_SCORE;
        bytes.put(leaf.map(found -> wholeDiscs(found.score())).orElse(withoutLeaf))
                .put(leaf.map(found -> found.move().square()).orElse(NO_MOVE).byteValue());
    }

    /** Edax plays only a move that is worth as much as its position, so a value must not lie above the best move's. */
    private static int valueFor(BookEntry entry, List<Link> bestFirst, Optional<Leaf> leaf) {
        if (bestFirst.isEmpty()) {
            return entry.value().score();
        }
        int best = Math.max(
                bestFirst.getFirst().value().score(), leaf.map(Leaf::score).orElse(-Score.MAX));
        return entry.origin().imported() ? Math.min(best, entry.value().score()) : best;
    }
}
