package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.search.Searchers.ROOMY_TABLE;
import static sumi.search.Searchers.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.eval.Score;

final class EarlyEndingProperties {
    private static final int PLIES = 5;

    /** Positions a few plies before a wipe-out, which the loser may or may not be able to escape. */
    @Provide
    Arbitrary<Position> nearWipeOuts() {
        return Arbitraries.randomValue(random -> nearWipeOut(new SplittableRandom(random.nextLong())));
    }

    @Provide
    Arbitrary<Position> forcedEndings() {
        return nearWipeOuts().filter(position -> naive(position, PLIES) != 0);
    }

    @Property(tries = 200)
    void itEqualsANaiveSearchWithNoEvaluation(
            @ForAll("nearWipeOuts") Position position, @ForAll @IntRange(max = PLIES) int plies) {
        EarlyEnding endings = new EarlyEnding(() -> false);
        assertThat(endings.win(position, plies) + endings.loss(position, plies)).isEqualTo(naive(position, plies));
    }

    @Property(tries = 12)
    void aSelectiveLevelSeesWhatAFullWidthOneDoes(@ForAll("forcedEndings") Position position) {
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            SearchResult result = search(searcher, position, 11, 1);
            assertThat(result.score())
                    .isEqualTo(search(searcher, position, PLIES, 1).score());
            assertThat(Searchers.replay(position, result.best().orElseThrow()).isOver())
                    .isTrue();
        }
    }

    /** A clock searches at the lowest confidence. The search is stopped by its depth here, so that no time matters. */
    @Example
    void blackSeesItsWipeOutInFourPliesUnderAClock() {
        Position position = Position.START;
        for (String move : "f5 f4 e3 f6 d3 c3 c4 c5 d6 f3 e6 c6".split(" ", -1)) {
            position = position.play(Move.parse(move));
        }
        StopSignal stop = new StopSignal();
        Limits clock = Limits.of(new TimeControl.PerMove(Duration.ofHours(1)));
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            SearchResult result = searcher.search(position, clock, 1, stop, soFar -> {
                if (soFar.best().orElseThrow().depth() == 12) {
                    stop.stop();
                }
            });
            assertThat(result.score()).isEqualTo(-64);
        }
    }

    private static int naive(Position position, int plies) {
        return NaiveSearch.search(position, plies, _ -> 0) / Score.DISC;
    }

    /** Both sides mostly play to leave Black few discs, until a game ends early. */
    private static Position nearWipeOut(RandomGenerator random) {
        while (true) {
            List<Position> game = new ArrayList<>(List.of(Position.START));
            while (!game.getLast().isOver() && game.size() < 30) {
                List<Position> next = game.getLast().legalMoves().stream()
                        .map(game.getLast()::play)
                        .toList();
                game.add(
                        random.nextBoolean()
                                ? next.get(random.nextInt(next.size()))
                                : Collections.min(next, Comparator.comparingInt(after -> after.count(Color.BLACK))));
            }
            if (game.getLast().isOver()) {
                return game.get(game.size() - 1 - random.nextInt(1, PLIES + 2));
            }
        }
    }
}
