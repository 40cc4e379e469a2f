package sumi.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import sumi.board.Move;
import sumi.game.Game;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

class EngineClientTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final TimeControl NO_CLOCK = new TimeControl.Unlimited();
    private static final TimeControl CLOCK = new TimeControl.WholeGame(Duration.ofMillis(2500), Duration.ZERO);
    private static final Game OPENING = MockEngine.WIPE_OUT.upTo(1);

    private final List<String> log = new ArrayList<>();

    @Test
    void gtpClocksFallBackToWholeSeconds() throws EngineFailure {
        try (EngineClient client = EngineClient.launch(command("plain"), PATIENCE, log::add)) {
            client.connect();
            client.setGame(OPENING, CLOCK);
            assertThat(client.chooseMove(CLOCK, PATIENCE).move()).hasToString("c3");
        }
        assertThat(log)
                .containsSubsequence(
                        "> play b d3",
                        "> time_settings 2.5 0 0",
                        "> time_settings 3 0 0",
                        "> time_left w 2 0",
                        "> genmove w",
                        "> quit");
    }

    @Test
    void nboardGetsItsClockAndTheTimesOfItsMoves() throws EngineFailure {
        try (NBoardClient client = nboard("good", log::add)) {
            client.setGame(OPENING, CLOCK);
            assertThat(client.chooseMove(CLOCK, PATIENCE).move()).hasToString("c3");
        }
        assertThat(log).anyMatch(line -> line.matches("> set game .*TI\\[00:02].*B\\[D3];\\)"));
        assertThat(log).anyMatch(line -> line.matches("> move C3//[\\d.]+"));
    }

    @Test
    void hintsStreamUntilStopped() throws EngineFailure {
        List<Hint> hints = new ArrayList<>();
        StopSignal stop = new StopSignal();
        try (NBoardClient client = nboard("good", log::add)) {
            client.hint(2, stop, hint -> {
                hints.add(hint);
                if (hint.exact()) {
                    stop.stop();
                }
            });
        }
        assertThat(hints)
                .containsExactly(
                        new Hint(List.of(Move.parse("f5")), 0, "30", true),
                        new Hint(List.of(Move.parse("d3"), Move.parse("c3"), Move.PASS), 2.5, "100%", false));
    }

    @Test
    void analysisEndsWhenEveryPositionHasItsScore() throws EngineFailure {
        Map<Integer, Double> scores = new LinkedHashMap<>();
        try (NBoardClient client = nboard("good", log::add)) {
            client.setGame(OPENING, NO_CLOCK);
            client.analyze(new StopSignal(), scores::put);
        }
        assertThat(scores).containsExactly(entry(1, -2.5), entry(0, 0.0));
    }

    @Test
    void theAnswerToAStoppedSearchIsNotTakenForTheNext() throws EngineFailure {
        StopSignal stopped = new StopSignal();
        stopped.stop();
        try (NBoardClient client = nboard("good", log::add)) {
            assertThat(client.suggestMove(new TimeControl.Unlimited(), stopped)).isEmpty();
            client.setGame(OPENING, NO_CLOCK);
            assertThat(client.suggestMove(new TimeControl.Unlimited(), new StopSignal()))
                    .contains(Move.parse("c3"));
        }
    }

    @Test
    void closingFromAnotherThreadCancelsACall() throws Exception {
        StopSignal asked = new StopSignal();
        NBoardClient client = nboard("thoughtful", line -> {
            if (line.equals("> go")) {
                asked.stop();
            }
        });
        var search = new FutureTask<>(() -> client.suggestMove(new TimeControl.Unlimited(), new StopSignal()));
        Thread.ofPlatform().start(search);
        assertThat(MockEngine.eventually(asked::isStopped)).isTrue();
        client.close();
        assertThatThrownBy(search::get).hasCauseInstanceOf(CancellationException.class);
    }

    private static NBoardClient nboard(String habit, Consumer<String> log) throws EngineFailure {
        NBoardClient client = new NBoardClient(command(habit), PATIENCE, log);
        client.connect();
        return client;
    }

    private static EngineCommand command(String habit) {
        return EngineCommand.parse(MockEngine.command(habit), Path.of(""));
    }
}
