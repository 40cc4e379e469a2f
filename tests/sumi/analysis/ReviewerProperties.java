package sumi.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.CancellationException;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.Games;
import sumi.game.format.GameReader;
import sumi.search.StopSignal;

class ReviewerProperties {
    private static final int EMPTIES = 7;

    @Property(tries = 40)
    void exactVerdictsAgreeWithAPlainSearchAndAddUp(@ForAll long seed) {
        Game game = Games.playedOut(Positions.playedOut(seed, EMPTIES), seed, EMPTIES);
        GameReview review = review(game, new StopSignal());
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Position position = game.positions().get(ply);
            MoveReview move = review.moves().get(ply);
            assertThat(move.exact()).isTrue();
            assertThat(move.score()).isEqualTo(-perfect(position.play(move.move())));
            assertThat(move.bestScore()).isEqualTo(perfect(position)).isEqualTo(-perfect(position.play(move.best())));
        }
        int perfect = (game.start().toMove() == Color.BLACK ? 1 : -1) * perfect(game.start());
        int real = (int) game.result().orElseThrow().margin();
        assertThat(review.totals(Color.BLACK).exactLoss()
                        - review.totals(Color.WHITE).exactLoss())
                .isEqualTo(perfect - real);
        if (Integer.signum(perfect) != Integer.signum(real)) {
            assertThat(review.decidingMove().orElseThrow().loss()).isPositive();
        }
    }

    @Property(tries = 30)
    void aMovesScoreIsTheNegativeOfTheNextBestScore(@ForAll long seed) {
        GameReview review = review(Games.playedOut(Position.START, seed, 60), new StopSignal());
        for (int ply = 0; ply < review.moves().size(); ply++) {
            MoveReview move = review.moves().get(ply);
            PositionScore after = review.scores().get(ply + 1);
            assertThat(move.score()).isEqualTo(after.forSide(move.side()));
            assertThat(move.scoreIsExact()).isEqualTo(after.exact());
            assertThat(move.bestScore() + move.grounds().doubt())
                    .isCloseTo(review.scores().get(ply).forSide(move.side()), within(1e-9));
            assertThat(move.grounds().doubt()).isBetween(0.0, move.grounds().error());
            assertThat(move.loss() == 0 || move.loss() > move.grounds().error()).isTrue();
            assertThat(move.loss()).isNotNegative();
            assertThat(move.loss() == 0).isEqualTo(move.best().equals(move.move()));
            assertThat(Game.of(review.game().positions().get(ply), move.line()).moves())
                    .startsWith(move.best());
        }
    }

    @Example
    void chargesNobodyForImposedMoves() {
        Game game = GameReader.parse(Games.WIPE_OUT);
        assertThat(review(game, new StopSignal()).totals(Color.WHITE).loss()).isPositive();
        GameReview review = review(game.withImposedPlies(8), new StopSignal());
        assertThat(review.totals(Color.WHITE).loss()).isZero();
        assertThat(review.totals(Color.BLACK).moves()).isEqualTo(1);
        assertThat(review.decidingMove()).isEmpty();
    }

    @Example
    void blamesTheLoserOfAWipeOut() {
        GameReview review = review(GameReader.parse(Games.WIPE_OUT), new StopSignal());
        assertThat(review.moves()).allMatch(move -> move.loss() >= 0);
        assertThat(review.scores().getLast()).isEqualTo(new PositionScore(9, 64, true));
        assertThat(review.decidingMove().orElseThrow().side()).isEqualTo(Color.WHITE);
    }

    @Example
    void blamesNoneOfTheFourEqualFirstMoves() {
        for (Move first : Position.START.legalMoves()) {
            GameReview review = review(GameReader.parse(first.toString()), new StopSignal());
            assertThat(review.moves().getFirst().best()).isEqualTo(first);
        }
    }

    @Example
    void givesUpWhenStopped() {
        StopSignal stop = new StopSignal();
        stop.stop();
        assertThatThrownBy(() -> review(GameReader.parse("f5d6"), stop)).isInstanceOf(CancellationException.class);
    }

    private static GameReview review(Game game, StopSignal stop) {
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            return new Reviewer(engine, ReviewSettings.atLevel(2).solvingFrom(EMPTIES)).review(game, stop, _ -> {});
        }
    }

    private static int perfect(Position position) {
        return position.legalMoves().stream()
                .mapToInt(move -> -perfect(position.play(move)))
                .max()
                .orElse(position.finalScore());
    }
}
