package sumi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.StopSignal;

class EngineTest {
    @Test
    void searchesOnNoMoreThreadsThanThereAreCores() {
        assertThat(new EngineOptions(EngineOptions.MAX_THREADS, 1, null, 0).searchThreads())
                .isEqualTo(
                        Math.min(EngineOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    @Test
    void aSearchStoppedBeforeItStartsStillGivesALegalMove() {
        StopSignal stop = new StopSignal();
        stop.stop();
        try (Engine engine = new Engine(EngineOptions.singleThreaded(1))) {
            SearchResult result = engine.chooseMove(Position.START, Limits.ofLevel(60), stop, _ -> {});
            assertThat(result.lines().getFirst().move()).isIn(Position.START.legalMoves());
            assertThat(result.exact()).isFalse();
        }
    }

    @Test
    void theBeginnersErrorsGoByTheSeed() {
        assertThat(play(0, 0, 1).moves()).isEqualTo(play(0, 0, 1).moves());
        assertThat(play(0, 0, 1).moves()).isNotEqualTo(play(0, 0, 2).moves());
    }

    @Test
    void aLowLevelBeatsTheBeginnerWithEitherColour() {
        assertThat(LongStream.range(0, 3).map(seed -> play(3, 0, seed).blackLead()))
                .allMatch(lead -> lead > 0);
        assertThat(LongStream.range(0, 3).map(seed -> play(0, 3, seed).blackLead()))
                .allMatch(lead -> lead < 0);
    }

    private record Outcome(List<Move> moves, int blackLead) {}

    private static Outcome play(int blackLevel, int whiteLevel, long seed) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.START;
        try (Engine engine = new Engine(new EngineOptions(1, 1, null, seed))) {
            while (!position.isOver()) {
                Limits limits = Limits.ofLevel(position.toMove() == Color.BLACK ? blackLevel : whiteLevel);
                moves.add(engine.chooseMove(position, limits, new StopSignal(), _ -> {})
                        .lines()
                        .getFirst()
                        .move());
                position = position.play(moves.getLast());
            }
        }
        return new Outcome(moves, position.toMove() == Color.BLACK ? position.finalScore() : -position.finalScore());
    }
}
