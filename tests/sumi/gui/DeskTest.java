package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.client.MockEngine.WIPE_OUT;
import static sumi.protocol.client.MockEngine.WITH_PASS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Game;
import sumi.gui.Desk.Activity;
import sumi.protocol.Pace;
import sumi.protocol.client.EngineCommand;
import sumi.protocol.client.Hint;
import sumi.protocol.client.MockEngine;

/** The test's thread stands in for the window's. */
@Timeout(60)
final class DeskTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    @Test
    void playsAWholeGameAsEitherColour() throws InterruptedException {
        for (Players players : new Players[] {Players.USER_IS_BLACK, Players.USER_IS_WHITE}) {
            try (Desk desk = desk(mock("sound", WITH_PASS))) {
                desk.setPlayers(players);
                for (settle(desk); !desk.sheet().position().isOver(); settle(desk)) {
                    assertThat(players.isEngine(desk.sheet().position().toMove()))
                            .isFalse();
                    desk.click(WITH_PASS.moves().get(desk.sheet().ply()));
                }
                assertThat(desk.sheet().whole().moves()).isEqualTo(WITH_PASS.moves());
                assertThat(desk.sheet().name(players == Players.USER_IS_BLACK ? Color.WHITE : Color.BLACK))
                        .isEqualTo("Mock");
            }
        }
    }

    @Test
    void undoAndRedoStopAtTheUsersTurn() throws InterruptedException {
        try (Desk desk = desk(mock("sound", WIPE_OUT))) {
            desk.open(WIPE_OUT);
            assertThat(Status.of(desk)).isEqualTo("Black wins by 64.");
            desk.undo();
            desk.undo();
            assertThat(desk.sheet().ply()).isEqualTo(6);
            desk.redo();
            assertThat(desk.sheet().ply()).isEqualTo(8);

            desk.goTo(1);
            assertThat(Status.of(desk)).isEqualTo("White to move. Space lets Mock play on.");
            desk.engineMove();
            settle(desk);
            assertThat(desk.sheet().ply()).isEqualTo(2);
            assertThat(desk.sheet().whole().moves()).isEqualTo(WIPE_OUT.moves());
        }
    }

    @Test
    void aCrashLosesNoMoveAndTheNextRequestRestartsTheEngine() throws InterruptedException {
        try (Desk desk = desk(mock("crash-once", WIPE_OUT))) {
            desk.click(Move.parse("d3"));
            settle(desk);
            assertThat(Status.of(desk)).startsWith("Mock failed").contains("exited with status 3");
            assertThat(desk.sheet().shown().transcript()).isEqualTo("d3");
            desk.engineMove();
            settle(desk);
            assertThat(desk.failure()).isEmpty();
            assertThat(desk.sheet().shown().transcript()).isEqualTo("d3c3");
        }
    }

    @Test
    void anIllegalMoveIsReportedAndNotPlayed() throws InterruptedException {
        try (Desk desk = desk(mock("illegal", WIPE_OUT))) {
            desk.click(Move.parse("a1"));
            desk.engineMove();
            settle(desk);
            assertThat(desk.failure()).contains("chose the illegal move h8");
            assertThat(desk.sheet().ply()).isZero();
        }
    }

    @Test
    void aMoveThatArrivesAfterAnUndoIsDropped() throws InterruptedException {
        try (Desk desk = desk(mock("sound", WIPE_OUT))) {
            desk.click(Move.parse("d3"));
            Runnable late = events.take();
            desk.click(Move.parse("c3"));
            assertThat(desk.sheet().ply()).isEqualTo(1);
            desk.undo();
            late.run();
            assertThat(desk.sheet().ply()).isZero();
            assertThat(desk.failure()).isEmpty();
        }
    }

    @Test
    void aHungEngineIsEndedWhenAnotherTakesItsPlace() throws InterruptedException, IOException {
        try (Desk desk = desk(mock("hang", WIPE_OUT))) {
            desk.click(Move.parse("d3"));
            assertThat(MockEngine.eventually(
                            () -> folder.resolve("hanging").toFile().exists()))
                    .isTrue();
            desk.use(mock("sound", WIPE_OUT));
            desk.engineMove();
            settle(desk);
            assertThat(desk.sheet().shown().transcript()).isEqualTo("d3c3");
            assertThat(MockEngine.allEnd(folder)).isTrue();
        }
    }

    @Test
    void scoresBelongToThePositionShown() throws InterruptedException {
        try (Desk desk = desk(mock("sound", WIPE_OUT))) {
            desk.setPlayers(Players.USER_ALONE);
            desk.setShowsScores(true);
            runUntil(() -> desk.hints().size() == 2);
            assertThat(desk.hints()).map(Hint::move).containsOnly(Move.parse("f5"), Move.parse("d3"));
            desk.click(Move.parse("d3"));
            assertThat(desk.hints()).isEmpty();
        }
    }

    @Test
    void aReviewGoesOnWhileTheUserBrowsesAndFillsTheMoveList() throws InterruptedException {
        try (Desk desk = desk(mock("sound", WIPE_OUT))) {
            desk.open(WIPE_OUT.upTo(1));
            desk.review();
            desk.goTo(0);
            assertThat(Status.of(desk)).startsWith("Reviewing: 0 of 2");
            settle(desk);
            MoveRows rows = new MoveRows(desk);
            assertThat(rows.getRowCount()).isEqualTo(2);
            assertThat(rows.getValueAt(1, 2)).isEqualTo("d3");
            assertThat(rows.getValueAt(1, 3)).isEqualTo("-2.5");
            assertThat(rows.getValueAt(1, 4)).isEqualTo("2.5");
        }
    }

    private HostedEngine mock(String habit, Game game) {
        return new HostedEngine("Mock", EngineCommand.parse("nboard:" + MockEngine.command(habit, game), folder));
    }

    private Desk desk(HostedEngine engine) {
        Pace pace = new Pace(Optional.empty(), Optional.empty(), Optional.empty());
        return new Desk(engine, pace, events::add, Duration.ZERO);
    }

    private void settle(Desk desk) throws InterruptedException {
        runUntil(() -> desk.activity() == Activity.WAITING);
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            events.take().run();
        }
    }
}
