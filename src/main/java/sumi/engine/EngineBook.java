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
import sumi.io.BadInputException;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.Searcher;

/** An engine's book. It is opened when first needed, so work that needs none pays nothing for it. */
final class EngineBook {
    private static final int UNCUT = 100;

    private final BookOptions options;
    private @Nullable Book book;

    /** Not under the lock, so that setting it never waits for the book. */
    private volatile int drawForBlack;

    EngineBook(BookOptions options) {
        this.options = options;
    }

    /** Opens the book unless that is done. Any thread may call it. */
    synchronized void prepare() {
        try {
            if (book == null) {
                played().moves(Position.START);
            }
        } catch (BadInputException _) {
            // The first command that needs the book meets the same fault, and can report it.
        }
    }

    synchronized Optional<SearchResult> choose(Position position, RandomGenerator random) {
        return played().choose(position, options.margin(), random).map(move -> result(position, List.of(move)));
    }

    /** The book's best {@code count} moves, or as many as it has. */
    synchronized Optional<Advice> advise(Position position, int count) {
        List<BookMove> moves = played().moves(position).stream().limit(count).toList();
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
        }
    }

    synchronized Book played() {
        if (book == null) {
            book = options.used() ? options.read() : Book.empty();
        }
        return book.withDrawForBlack(drawForBlack);
    }

    private SearchResult result(Position position, List<BookMove> moves) {
        List<Line> lines = moves.stream().map(move -> line(position, move)).toList();
        return new SearchResult(
                lines, lines.getFirst().score(), lines.stream().allMatch(Line::exact), 0, Duration.ZERO);
    }

    private Line line(Position position, BookMove move) {
        int depth = move.exact() ? position.empties() : Math.min(move.level(), position.empties());
        return new Line(move.discs(), depth, UNCUT, move.exact(), played().line(position, move.move()));
    }
}
