package sumi.engine;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.book.Book;
import sumi.book.Books;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

class EngineBookTest {
    private static final Limits LIMITS = Limits.ofLevel(3);
    private static final Position AFTER_F5 = Books.game("f5").getLast();

    private final Book book = Books.withGames(Book.empty(), "f5d6", "f5f6", "f5f4");

    @Test
    void searchesNeverOpenTheBook() {
        Supplier<Book> forbidden = () -> {
            throw new AssertionError("the book was opened");
        };
        try (Engine engine = engine(forbidden, 0);
                Engine bookless = new Engine(EngineOptions.singleThreaded(1))) {
            assertThat(engine.search(AFTER_F5, LIMITS, 3, new StopSignal(), _ -> {})
                            .lines())
                    .isEqualTo(bookless.search(AFTER_F5, LIMITS, 3, new StopSignal(), _ -> {})
                            .lines());
            assertThat(engine.evaluate(AFTER_F5)).isEqualTo(bookless.evaluate(AFTER_F5));
            assertThat(solve(engine, Positions.playedOut(1, 6)).exact()).isTrue();
        }
    }

    @Test
    void aWideMarginVariesThePlayAndNoMarginDoesNot() {
        assertThat(replies(128)).hasSize(3);
        try (Engine engine = engine(() -> book, 0)) {
            List<Line> lines = hint(engine, AFTER_F5, 3).result().lines();
            assertThat(replies(0))
                    .isSubsetOf(lines.stream()
                            .filter(line -> line.score() == lines.getFirst().score())
                            .map(Line::move)
                            .toList());
        }
    }

    @Test
    void aHintFillsUpTheBooksMovesWithSearchedOnes() {
        try (Engine engine = engine(() -> book, 0)) {
            Advice advice = hint(engine, Books.game("f5d6").getLast(), 4);
            assertThat(advice.result().lines().stream().map(Line::move))
                    .hasSize(4)
                    .doesNotHaveDuplicates();
            assertThat(advice.result().lines().stream().filter(advice::isFromBook))
                    .hasSize(1);
        }
    }

    @Test
    void contemptGivesAProvedDrawToOneSide() {
        Position drawn;
        try (Engine solver = new Engine(EngineOptions.singleThreaded(1))) {
            drawn = LongStream.range(0, 1000)
                    .mapToObj(seed -> Positions.playedOut(seed, 3))
                    .filter(position -> position.toMove() == Color.WHITE && !position.isOver())
                    .filter(position -> solve(solver, position).score() == 0)
                    .findFirst()
                    .orElseThrow();
        }
        Book ending = Books.withGames(Book.empty(), drawn.toString());
        try (Engine engine = engine(() -> ending, 0)) {
            assertThat(IntStream.of(100, 0, -100).mapToObj(contempt -> {
                        engine.setContempt(contempt);
                        return hint(engine, drawn, 1).result().score();
                    }))
                    .containsExactly(-1.0, 0.0, 1.0);
        }
    }

    private Set<Move> replies(double margin) {
        try (Engine engine = engine(() -> book, margin)) {
            return IntStream.range(0, 60)
                    .mapToObj(_ -> engine.chooseMove(AFTER_F5, LIMITS, new StopSignal(), _ -> {}))
                    .filter(result -> result.nodes() == 0)
                    .map(result -> result.lines().getFirst().move())
                    .collect(toSet());
        }
    }

    private static SearchResult solve(Engine engine, Position position) {
        return engine.solve(position, SolveMode.BEST_MOVE, new StopSignal(), _ -> {});
    }

    private static Advice hint(Engine engine, Position position, int count) {
        return engine.hint(position, LIMITS, count, new StopSignal(), _ -> {});
    }

    private static Engine engine(Supplier<Book> book, double margin) {
        return new Engine(new EngineOptions(1, 1, null, 0, new BookOptions(true, book, null, margin)));
    }
}
