package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.search.Searchers.ROOMY_TABLE;
import static sumi.search.Searchers.TINY_TABLE;
import static sumi.search.Searchers.solve;
import static sumi.search.Searchers.solveAfresh;
import static sumi.search.SolveMode.ALL_MOVES;
import static sumi.search.SolveMode.BEST_MOVE;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.board.Bitboards;
import sumi.board.Kernels;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.board.Symmetry;
import sumi.eval.Score;
import sumi.eval.Weights;
import sumi.search.exact.FastestFirst;

class SolverProperties {
    private static final Margins EXACT = new Margins(Weights.bundled().searchError(), Selectivity.NONE);

    @Provide
    Arbitrary<Position> tiny() {
        return endings(0, 6);
    }

    @Provide
    Arbitrary<Position> small() {
        return endings(0, 8);
    }

    @Provide
    Arbitrary<Position> middling() {
        return endings(7, FastestFirst.MAX_EMPTIES);
    }

    @Provide
    Arbitrary<Position> justAboveMiddling() {
        return endings(FastestFirst.MAX_EMPTIES + 1, FastestFirst.MAX_EMPTIES + 1);
    }

    @Provide
    Arbitrary<Position> large() {
        return endings(12, 15);
    }

    @Property(tries = 1000)
    void theLastMovesEqualTheNaiveSearchInEveryWindow(@ForAll("tiny") Position position) {
        assertLowRungs(position);
    }

    @Property(tries = 60)
    void fastestFirstEqualsTheNaiveSearchInEveryWindow(@ForAll("middling") Position position) {
        assertLowRungs(position);
    }

    @Property(tries = 12)
    void theTopRungEqualsTheNaiveSearchInEveryWindow(@ForAll("justAboveMiddling") Position position) {
        assertTopRung(position, NaiveSearch.solve(position));
    }

    /** Beyond the naive search's reach, a plain search on bitboards stands in for it. */
    @Property(tries = 30)
    void theTopRungEqualsAPlainSearchInEveryWindow(@ForAll("large") Position position) {
        assertTopRung(position, plainScore(position.player(), position.opponent(), -64, 64));
    }

    @Property
    void everyModeEqualsTheNaiveSearch(@ForAll("small") Position position) {
        int expected = NaiveSearch.solve(position);
        SearchResult best = solveAfresh(position, BEST_MOVE);
        assertThat(best.exact()).isTrue();
        assertThat(best.score()).isEqualTo(expected);

        SearchResult outcome = solveAfresh(position, SolveMode.WIN_LOSS_DRAW);
        assertThat(outcome.score()).isEqualTo(Integer.signum(expected));
        for (Line line : outcome.lines()) {
            assertThat(Integer.signum(-NaiveSearch.solve(position.play(line.move()))))
                    .isEqualTo(Integer.signum(expected));
        }

        SearchResult all = solveAfresh(position, ALL_MOVES);
        assertThat(all.lines().stream().map(Line::move)).containsExactlyInAnyOrderElementsOf(position.legalMoves());
        assertThat(all.lines()).isSortedAccordingTo(Comparator.comparingDouble(line -> -line.score()));
        for (Line line : all.lines()) {
            assertThat(line.score()).isEqualTo(-NaiveSearch.solve(position.play(line.move())));
        }
    }

    @Property(tries = 40)
    void everyLineReplaysToItsScore(@ForAll("large") Position position, @ForAll boolean tinyTable) {
        try (Searcher searcher = Searchers.create(tinyTable ? TINY_TABLE : ROOMY_TABLE, 1)) {
            for (Line line : solve(searcher, position, ALL_MOVES).lines()) {
                Position end = Searchers.replay(position, line);
                assertThat(end.isOver()).isTrue();
                assertThat(line.score())
                        .isEqualTo(end.toMove() == position.toMove() ? end.finalScore() : -end.finalScore());
            }
        }
    }

    @Property(tries = 40)
    void theScoreIsTheSameTurnedAndWithAWarmOrTinyTable(@ForAll("large") Position position, @ForAll Symmetry symmetry) {
        double expected = solveAfresh(position, BEST_MOVE).score();
        assertThat(solveAfresh(symmetry.apply(position), BEST_MOVE).score()).isEqualTo(expected);
        try (Searcher warm = Searchers.create(ROOMY_TABLE, 1);
                Searcher tiny = Searchers.create(TINY_TABLE, 1)) {
            if (!position.isOver()) {
                // Estimates and selective bounds must not leak into a proof.
                warm.judge(position, 6, Selectivity.NONE);
                warm.judge(position, position.empties(), Selectivity.P73);
            }
            assertThat(solve(warm, position, BEST_MOVE).score()).isEqualTo(expected);
            assertThat(solve(tiny, position, BEST_MOVE).score()).isEqualTo(expected);
        }
    }

    private static Arbitrary<Position> endings(int minEmpties, int maxEmpties) {
        return Positions.any(minEmpties, maxEmpties).filter(position -> position.empties() <= maxEmpties);
    }

    private static int plainScore(long player, long opponent, int alpha, int beta) {
        long moves = Kernels.active().mobility(player, opponent);
        if (moves == 0) {
            return Kernels.active().mobility(opponent, player) == 0
                    ? Bitboards.finalScore(player, opponent)
                    : -plainScore(opponent, player, -beta, -alpha);
        }
        int best = alpha;
        for (long rest = moves; rest != 0 && best < beta; rest &= rest - 1) {
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(rest), player, opponent);
            best = Math.max(
                    best, -plainScore(opponent ^ flips, player ^ flips ^ Long.lowestOneBit(rest), -beta, -best));
        }
        return best;
    }

    private static void assertLowRungs(Position position) {
        FastestFirst rung = new FastestFirst();
        assertBounds(
                beta -> rung.test(
                        position.player(), position.opponent(), position.mobility(), position.empties(), beta),
                NaiveSearch.solve(position));
    }

    private static void assertTopRung(Position position, int score) {
        try (Team team = new Team(
                1, new TranspositionTable(ROOMY_TABLE), Weights.bundled().network(), EXACT)) {
            Worker worker = team.leader();
            assertBounds(
                    beta -> worker.test(
                                    position.player(),
                                    position.opponent(),
                                    position.empties(),
                                    beta * Score.DISC,
                                    EXACT)
                            / Score.DISC,
                    score);
        }
    }

    /** Each answer must lie on the right side of its threshold, and be a true bound. */
    private static void assertBounds(IntUnaryOperator test, int score) {
        for (int step = 0; step < 128; step++) {
            // In a scrambled order, so that a table meets bounds from both sides.
            int beta = step * 37 % 128 - 63;
            if (score >= beta) {
                assertThat(test.applyAsInt(beta)).isBetween(beta, score);
            } else {
                assertThat(test.applyAsInt(beta)).isBetween(score, beta - 1);
            }
        }
    }
}
