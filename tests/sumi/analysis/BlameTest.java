package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sumi.analysis.MoveReview.Basis;
import sumi.analysis.MoveReview.Grounds;
import sumi.analysis.MoveReview.Source;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.engine.BookOptions;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.eval.Weights;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.search.Line;
import sumi.search.StopSignal;

class BlameTest {
    private static final String PERFECT_DRAW = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1"
            + "f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";
    private static final BookOptions BUNDLED = new BookOptions(true, Book::bundled, null, 0);

    @Test
    void nobodyIsBlamedInAPerfectGame() {
        for (BookOptions book : List.of(BookOptions.NONE, BUNDLED)) {
            GameReview review = review(PERFECT_DRAW, 10, book);
            assertThat(review.decidingMove()).isEmpty();
            assertThat(review.moves()).noneMatch(MoveReview::isMistake);
        }
    }

    @Test
    void aBlunderIsBlamedAfterADeeperSearch() {
        MoveReview blunder = review("f5d6c3d3c4f4f6g5e3f3g4e2d2h3g6c2", 4, BookOptions.NONE)
                .moves()
                .getLast();
        assertThat(blunder.isMistake()).isTrue();
        assertThat(blunder.sourceLabel()).isEqualTo("depth 8");
        assertThat(blunder.loss()).isGreaterThan(blunder.grounds().error());
    }

    @Test
    void theBookOverrulesAShallowSearchWithItsOwnScores() {
        Position position = GameReader.parse("f5").position();
        try (Engine engine = new Engine(new EngineOptions(1, 1, null, 0, BUNDLED))) {
            List<Line> book = engine.bookMoves(position).orElseThrow().result().lines();
            MoveReview parallel = new Reviewer(engine, ReviewSettings.atLevel(1))
                    .review(GameReader.parse("f5f4"), new StopSignal(), _ -> {})
                    .moves()
                    .getLast();
            assertThat(parallel.source()).isEqualTo(Source.BOOK);
            assertThat(parallel.best()).isEqualTo(book.getFirst().move());
            assertThat(parallel.bestScore())
                    .isEqualTo(ScoredLine.hundredths(book.getFirst().score()));
        }
    }

    @Test
    void theErrorFallsWithDepthAndCautionUntilAProof() {
        ErrorModel model = new ErrorModel(Weights.bundled().searchError());
        List<Move> move = List.of(Move.PASS);
        assertThat(List.of(
                        model.deviation(26, new Line(0, 26, 100, true, move)),
                        model.deviation(26, new Line(0, 26, 99, false, move)),
                        model.deviation(26, new Line(0, 26, 87, false, move)),
                        model.deviation(26, new Line(0, 8, 87, false, move)),
                        model.deviation(26, new Line(0, 2, 100, false, move))))
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0.0);
    }

    @Test
    void anExactLineRunsToTheEnd() {
        GameReview review = review(PERFECT_DRAW.substring(0, 2 * 48), 1, BookOptions.NONE);
        for (int ply = 44; ply < 48; ply++) {
            Game line = Game.of(
                    review.game().positions().get(ply), review.moves().get(ply).line());
            assertThat(line.position().isOver()).isTrue();
        }
    }

    @Test
    void aSmallEstimatedLossDoesNotDecideADraw() {
        assertThat(withLosses(0, 3, 0, 0, 0).decidingMove()).isEmpty();
        assertThat(withLosses(0, 5, 0, 0, 0).decidingMove())
                .map(MoveReview::number)
                .hasValue(1);
    }

    @Test
    void aMoveThatWasLaterMadeGoodDoesNotDecide() {
        // Black falls behind at move 1, is surely ahead after move 3, and ends behind with no move to blame.
        assertThat(withLosses(-4, 2, -6, -8, -8, 8, 8, 4, 4).decidingMove()).isEmpty();
    }

    /** A made-up review: Black's final score, and each move's best score and own score. */
    private static GameReview withLosses(double end, double... scores) {
        Game game = GameReader.parse(PERFECT_DRAW.substring(0, scores.length));
        List<MoveReview> moves = IntStream.range(0, game.moves().size())
                .mapToObj(ply -> new MoveReview(
                        ply + 1,
                        game.mover(ply),
                        game.moves().get(ply),
                        scores[2 * ply + 1],
                        game.moves().subList(ply, ply + 1),
                        scores[2 * ply],
                        Basis.ESTIMATE,
                        new Grounds(Source.SEARCH, 1, 2, 0)))
                .toList();
        return new GameReview(game, List.of(PositionScore.of(moves.size(), Color.BLACK, end, true)), moves);
    }

    private static GameReview review(String moves, int level, BookOptions book) {
        try (Engine engine = new Engine(new EngineOptions(1, 4, null, 0, book))) {
            return new Reviewer(engine, ReviewSettings.atLevel(level).solvingFrom(16))
                    .review(GameReader.parse(moves), new StopSignal(), _ -> {});
        }
    }
}
