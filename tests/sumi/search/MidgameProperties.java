package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.search.Searchers.ROOMY_TABLE;
import static sumi.search.Searchers.TINY_TABLE;
import static sumi.search.Searchers.search;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.board.Symmetry;
import sumi.eval.NaiveEvaluation;
import sumi.eval.Score;
import sumi.eval.Weights;

class MidgameProperties {
    private static final NaiveEvaluation EVALUATION =
            new NaiveEvaluation(Weights.bundled().network());

    @Provide
    Arbitrary<Position> positions() {
        return Positions.any(13, 60).filter(position -> !position.isOver());
    }

    @Property(tries = 60)
    void aFullWidthSearchEqualsTheNaiveOne(
            @ForAll("positions") Position position, @ForAll @IntRange(min = 1, max = 4) int level) {
        int depth = position.legalMoves().size() > 8 ? Math.min(level, 3) : level;
        int expected = NaiveSearch.search(position, depth, EVALUATION::evaluate);
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            assertThat(search(searcher, position, depth, 1).score()).isEqualTo(Score.toDiscs(expected));
            assertThat(searcher.judge(position, depth, Selectivity.NONE).score())
                    .isEqualTo(expected);
        }
    }

    @Property(tries = 40)
    void theBestFewAreTheTopOfAll(
            @ForAll("positions") Position position, @ForAll @IntRange(min = 1, max = 4) int lines) {
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            List<Double> few = scores(search(searcher, position, 4, lines));
            List<Double> all = scores(search(searcher, position, 4, 64));
            assertThat(all).hasSameSizeAs(position.legalMoves());
            assertThat(few).isEqualTo(all.subList(0, Math.min(lines, all.size())));
        }
    }

    @Property(tries = 30)
    void theScoreIsTheSameTurnedAndWithAWarmOrTinyTable(
            @ForAll("positions") Position position, @ForAll Symmetry symmetry) {
        try (Searcher roomy = Searchers.create(ROOMY_TABLE, 1);
                Searcher tiny = Searchers.create(TINY_TABLE, 1)) {
            double expected = search(roomy, position, 4, 1).score();
            roomy.judge(position, 8, Selectivity.P73);
            search(roomy, position, 6, 1);
            assertThat(search(roomy, position, 4, 1).score()).isEqualTo(expected);
            assertThat(search(roomy, symmetry.apply(position), 4, 1).score()).isEqualTo(expected);
            assertThat(search(tiny, position, 4, 1).score()).isEqualTo(expected);
        }
    }

    @Property(tries = 30)
    void anEstimateHasALegalLineAndNeverClaimsToBeExact(@ForAll("positions") Position position) {
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            SearchResult result = search(searcher, position, 5, 3);
            assertThat(result.exact()).isFalse();
            for (Line line : result.lines()) {
                assertThat(line.exact()).isFalse();
                assertThat(Searchers.replay(position, line).empties()).isBetween(position.empties() - 5, 64);
            }
        }
    }

    @Example
    void theFourOpeningMovesScoreAlike() {
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 1)) {
            List<Double> scores = scores(search(searcher, Position.START, 12, 4));
            assertThat(scores).hasSize(4).containsOnly(scores.getFirst());
        }
    }

    private static List<Double> scores(SearchResult result) {
        return result.lines().stream().map(Line::score).toList();
    }
}
