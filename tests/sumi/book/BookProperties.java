package sumi.book;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.board.Symmetry;
import sumi.eval.Score;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.SolveMode;
import sumi.search.StopSignal;

class BookProperties {
    @Property(tries = 15)
    void everyImageOfAPositionHasTheSameMoves(@ForAll long seed, @ForAll Symmetry symmetry) {
        Book book = randomBook(seed);
        Negamax values = new Negamax(book);
        for (Position position : new Frontier(book).inside()) {
            assertThat(scores(values.moves(symmetry.apply(position)), move -> move))
                    .isEqualTo(scores(values.moves(position), symmetry::apply));
        }
    }

    @Property(tries = 15)
    void aMirroredGameAddsNoPosition(@ForAll long seed, @ForAll Symmetry symmetry) {
        List<Position> game = randomGame(new SplittableRandom(seed), 20);
        BookBuilder builder = Books.builder(Books.LEVEL);
        Book once = builder.add(Book.EMPTY, List.of(game));
        Book twice =
                builder.add(once, List.of(game.stream().map(symmetry::apply).toList()));
        assertThat(twice.size()).isEqualTo(game.size());
        assertThat(twice.entries().values()).allMatch(entry -> entry.games() == 2);
    }

    @Property(tries = 15)
    void valuesEqualANaiveNegamax(@ForAll long seed) {
        Book book = randomBook(seed);
        Negamax values = new Negamax(book);
        for (Position position : new Frontier(book).inside()) {
            if (!position.isOver()) {
                assertThat(values.moves(position).getFirst().score()).isEqualTo(naive(book, position));
            }
        }
    }

    @Property(tries = 10)
    void eachLeafIsTheBestMoveOutOfTheBook(@ForAll long seed) {
        Book book = randomBook(seed);
        Searcher searcher = Books.searcher();
        book.entries()
                .forEach((key, entry) -> searcher
                        .search(key.position(), Limits.ofLevel(Books.LEVEL), Long.SIZE, new StopSignal(), _ -> {})
                        .lines()
                        .stream()
                        .filter(line -> !book.entries()
                                .containsKey(PositionKey.of(key.position().play(line.move()))))
                        .findFirst()
                        .ifPresent(best -> {
                            assertThat(entry.hasLeaf()).isTrue();
                            assertThat(Score.toDiscs(entry.leaf().score())).isEqualTo(best.score());
                        }));
    }

    @Property(tries = 30)
    void anEndingGetsItsPerfectScoreThroughAnyPasses(@ForAll long seed) {
        List<Position> game = randomGame(new SplittableRandom(seed), Integer.MAX_VALUE);
        List<Position> ending = game.subList(game.size() - 8, game.size());
        Negamax values = new Negamax(Books.builder(4).add(Book.EMPTY, List.of(ending)));
        for (Position position : ending.subList(0, ending.size() - 1)) {
            if (position.empties() <= 8) {
                BookMove best = values.moves(position).getFirst();
                assertThat(best.discs())
                        .isCloseTo(
                                Books.searcher()
                                        .solve(position, SolveMode.BEST_MOVE, new StopSignal(), _ -> {})
                                        .score(),
                                within(0.0));
            }
        }
    }

    @Property(tries = 10)
    void aMergeHasBothBooksInEitherOrder(@ForAll long firstSeed, @ForAll long secondSeed) {
        Book first = randomBook(firstSeed);
        Book second = randomBook(secondSeed);
        Book merged = merge(first, second);
        assertThat(merged.entries().keySet())
                .containsAll(first.entries().keySet())
                .containsAll(second.entries().keySet());
        assertThat(BookReport.of(merged).isSound()).isTrue();
        assertThat(merge(merged, second).entries()).isEqualTo(merged.entries());
        Book reversed = merge(second, first);
        assertThat(merged.entries().keySet())
                .allSatisfy(
                        key -> assertThat(naive(reversed, key.position())).isEqualTo(naive(merged, key.position())));
    }

    @Property(tries = 15)
    void playStaysWithinTheMargin(@ForAll long seed, @ForAll @IntRange(max = 6) int margin) {
        Book book = randomBook(seed);
        Negamax values = new Negamax(book);
        SplittableRandom random = new SplittableRandom(seed);
        List<Double> losses = new ArrayList<>();
        for (Position position : new Frontier(book).inside()) {
            values.choose(position, margin, random)
                    .ifPresent(
                            move -> losses.add(values.moves(position).getFirst().discs() - move.discs()));
        }
        assertThat(losses).isNotEmpty().allMatch(loss -> loss <= margin);
    }

    /** Knows nothing of links: it tries every move. */
    private static int naive(Book book, Position position) {
        if (position.isOver()) {
            return position.finalScore() * Score.DISC;
        }
        int best = Integer.MIN_VALUE;
        for (Move move : position.legalMoves()) {
            Position next = position.play(move);
            int score = book.entries().containsKey(PositionKey.of(next))
                    ? -naive(book, next)
                    : requireNonNull(book.entries().get(PositionKey.of(position)))
                            .leaf()
                            .score();
            best = Math.max(best, score);
        }
        return best;
    }

    private static Book merge(Book first, Book second) {
        return Books.builder(Books.LEVEL).settle(first.with(second.entries()));
    }

    /** A grown core, one whole game and some openings. */
    private static Book randomBook(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<List<Position>> games = new ArrayList<>(List.of(randomGame(random, Integer.MAX_VALUE)));
        for (int count = 0; count < 6; count++) {
            games.add(randomGame(random, 6));
        }
        return Books.builder(Books.LEVEL).add(Books.grown(random.nextInt(5, 30)), games);
    }

    private static List<Position> randomGame(SplittableRandom random, int plies) {
        List<Position> game = new ArrayList<>(List.of(Position.START));
        while (game.size() <= plies && !game.getLast().isOver()) {
            List<Move> moves = game.getLast().legalMoves();
            game.add(game.getLast().play(moves.get(random.nextInt(moves.size()))));
        }
        return game;
    }

    private static Map<Move, Integer> scores(List<BookMove> moves, UnaryOperator<Move> turn) {
        return moves.stream().collect(toMap(move -> turn.apply(move.move()), BookMove::score));
    }
}
