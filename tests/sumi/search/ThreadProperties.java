package sumi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.search.Searchers.ROOMY_TABLE;
import static sumi.search.Searchers.TINY_TABLE;
import static sumi.search.Searchers.solve;
import static sumi.search.SolveMode.BEST_MOVE;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import sumi.board.Position;
import sumi.board.Positions;

class ThreadProperties {
    @Provide
    Arbitrary<Position> endings() {
        return Positions.reachable(16, 18);
    }

    @Provide
    Arbitrary<Position> midgames() {
        return Positions.reachable(25, 55);
    }

    @Property(tries = 25)
    void anyNumberOfThreadsProvesTheSameScore(@ForAll("endings") Position position, @ForAll boolean tinyTable) {
        double expected = Searchers.solveAfresh(position, BEST_MOVE).score();
        for (int threads : new int[] {2, 8}) {
            try (Searcher searcher = Searchers.create(tinyTable ? TINY_TABLE : ROOMY_TABLE, threads)) {
                assertThat(solve(searcher, position, BEST_MOVE).score()).isEqualTo(expected);
            }
        }
    }

    @Property(tries = 25)
    void anyNumberOfThreadsFindsTheSameFullWidthMovesAndScores(
            @ForAll("midgames") Position position, @ForAll @IntRange(min = 1, max = 3) int lines) {
        try (Searcher one = Searchers.create(ROOMY_TABLE, 1);
                Searcher many = Searchers.create(ROOMY_TABLE, 8)) {
            assertThat(movesAndScores(Searchers.search(many, position, 4, lines)))
                    .isEqualTo(movesAndScores(Searchers.search(one, position, 4, lines)));
            assertThat(many.judge(position, 8, Selectivity.NONE).score())
                    .isEqualTo(one.judge(position, 8, Selectivity.NONE).score());
        }
    }

    private static List<String> movesAndScores(SearchResult result) {
        return result.lines().stream()
                .map(line -> line.move() + " " + line.score())
                .toList();
    }

    @Property(tries = 25)
    void stoppedSearchesLeaveNothingWrongBehind(
            @ForAll("endings") Position position, @ForAll @IntRange(min = 1, max = 3) int threads) {
        double expected = Searchers.solveAfresh(position, BEST_MOVE).score();
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, threads)) {
            for (int micros = 50; micros < 20_000; micros *= 2) {
                StopSignal stop = new StopSignal();
                CompletableFuture.delayedExecutor(micros, TimeUnit.MICROSECONDS, Runnable::run)
                        .execute(stop::stop);
                SearchResult result = searcher.solve(position, BEST_MOVE, stop, _ -> {});
                assertThat(!result.exact() || result.score() == expected).isTrue();
            }
            assertThat(solve(searcher, position, BEST_MOVE).score()).isEqualTo(expected);
        }
    }

    @Property(tries = 10)
    void aSearchWithNoTimeStillNamesALegalMove(@ForAll("midgames") Position position) {
        StopSignal stopped = new StopSignal();
        stopped.stop();
        Limits noTime = Limits.of(new TimeControl.WholeGame(Duration.ZERO, Duration.ZERO));
        try (Searcher searcher = Searchers.create(ROOMY_TABLE, 2)) {
            SearchResult timedOut = searcher.search(position, noTime, 1, new StopSignal(), _ -> {});
            SearchResult interrupted = searcher.solve(position, BEST_MOVE, stopped, _ -> {});
            assertThat(position.legalMoves())
                    .contains(
                            timedOut.lines().getFirst().move(),
                            interrupted.lines().getFirst().move());
            assertThat(interrupted.exact()).isFalse();
        }
    }

    /** Every board has its own entry, so a torn read would show as another board's. */
    @Example
    void aBucketThatThreadsFightOverNeverMixesEntries() {
        TranspositionTable table = new TranspositionTable(64);
        long mixed = IntStream.range(0, 4_000_000)
                .parallel()
                .filter(i -> {
                    int board = i % 7 + 1;
                    long entry = table.probe(board, -board);
                    table.store(board, -board, TableEntry.of(0, -100, 100, board, board));
                    return entry != TableEntry.NONE
                            && (TableEntry.lower(entry) != board || TableEntry.move(entry) != board);
                })
                .count();
        assertThat(mixed).isZero();
    }
}
