package sumi.engine;

import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.book.LearnedBook;
import sumi.book.Negamax;
import sumi.io.BadInputException;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.Searcher;

/** An engine's book. It is read when first needed, so work that needs none pays nothing for it. */
final class EngineBook {
    private static final int UNCUT = 100;

    private final BookOptions options;
    private @Nullable Book book;
    private @Nullable Negamax values;

    /** Not under the lock, so that setting it never waits for the book. */
    private volatile int drawForBlack;

    EngineBook(BookOptions options) {
        this.options = options;
    }

    /** Reads and values the book unless that is done. Any thread may call it. */
    synchronized void prepare() {
        try {
            if (book == null) {
                values().moves(Position.START);
            }
        } catch (BadInputException _) {
            // The first command that needs the book meets the same fault, and can report it.
        }
    }

    synchronized Optional<SearchResult> choose(Position position, RandomGenerator random) {
        return values().choose(position, options.margin(), random).map(move -> result(position, List.of(move)));
    }

    /** The book's best {@code count} moves, or as many as it has. */
    synchronized Optional<Advice> advise(Position position, int count) {
        List<BookMove> moves = values().moves(position).stream().limit(count).toList();
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                new Advice(result(position, moves), moves.stream().collect(toMap(BookMove::move, BookMove::games))));
    }

    void setDrawForBlack(int discs) {
        drawForBlack = discs;
    }

    synchronized void learn(List<Position> game, Searcher searcher) {
        LearnedBook learned = options.learned();
        if (learned == null) {
            throw new BadInputException("this engine has no book of its own to learn into");
        }
        Book all = learned.learn(options.base().get(), game, searcher);
        if (options.used()) {
            book = all;
            values = null;
        }
    }

    synchronized Negamax values() {
        if (book == null) {
            book = options.used() ? options.read() : Book.EMPTY;
        }
        if (values == null || values.drawForBlack() != drawForBlack) {
            values = new Negamax(book, drawForBlack);
        }
        return values;
    }

    private SearchResult result(Position position, List<BookMove> moves) {
        List<Line> lines = moves.stream().map(move -> line(position, move)).toList();
        return new SearchResult(
                lines, lines.getFirst().score(), lines.stream().allMatch(Line::exact), 0, Duration.ZERO);
    }

    private Line line(Position position, BookMove move) {
        int depth = move.exact() ? position.empties() : Math.min(move.level(), position.empties());
        return new Line(move.discs(), depth, UNCUT, move.exact(), values().line(position, move.move()));
    }
}
