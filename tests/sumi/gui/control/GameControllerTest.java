package sumi.gui.control;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.client.MockEngine.WIPE_OUT;
import static sumi.client.MockEngine.WITH_PASS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.analysis.MoveReview;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.board.Symmetry;
import sumi.client.EngineCommand;
import sumi.client.MockEngine;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.game.BoardTurn;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Games;
import sumi.game.Result;
import sumi.gui.control.GameController.Activity;
import sumi.gui.engine.GuestEngine;
import sumi.gui.engine.OwnEngine;
import sumi.gui.engine.WindowEngine;
import sumi.gui.settings.Settings;
import sumi.io.LogFile;
import sumi.protocol.Sessions;
import sumi.search.StopSignal;
import sumi.session.Clocks;
import sumi.session.Mode;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The test's thread stands in for the window's. */
@Timeout(60)
final class GameControllerTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<Settings> opened = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void finishWriting() {
        opened.forEach(Settings::close);
    }

    @Test
    void anOpenedGameIsStudiedAndANewOneIsPlayedAsBefore() throws InterruptedException {
        try (GameController controller = controller(mock("sound", WIPE_OUT))) {
            controller.open(GameTree.of(Game.NEW));
            controller.click(Move.parse("d3"));
            assertThat(controller.activity()).isEqualTo(Activity.WAITING);
            controller.newGame(Game.NEW);
            controller.click(Move.parse("d3"));
            settle(controller);
            assertThat(controller.cursor().ply()).isEqualTo(2);
        }
    }

    @Test
    void playsAWholeGameAsEitherColour() throws InterruptedException {
        for (Mode mode : List.of(Mode.WHITE, Mode.BLACK)) {
            try (GameController controller = controller(mock("sound", WITH_PASS))) {
                controller.setMode(mode);
                for (settle(controller); !controller.cursor().position().isOver(); settle(controller)) {
                    assertThat(controller.session().isEnginesTurn()).isFalse();
                    controller.click(WITH_PASS.moves().get(controller.cursor().ply()));
                }
                assertThat(controller.cursor().line().moves()).isEqualTo(WITH_PASS.moves());
                assertThat(controller.cursor().line().info().name(mode == Mode.WHITE ? Color.WHITE : Color.BLACK))
                        .isEqualTo("Engine");
            }
        }
    }

    @Test
    void undoAndRedoStopAtTheUsersTurn() throws InterruptedException {
        try (GameController controller = controller(mock("sound", WIPE_OUT))) {
            controller.open(GameTree.of(WIPE_OUT));
            assertThat(StatusLine.of(controller)).isEqualTo("Black wins by 64.");
            controller.setMode(Mode.WHITE);
            controller.undo();
            controller.undo();
            assertThat(controller.cursor().ply()).isEqualTo(6);
            controller.redo();
            assertThat(controller.cursor().ply()).isEqualTo(8);

            controller.goTo(1);
            assertThat(StatusLine.of(controller)).isEqualTo("White to move. Space lets Engine play on.");
            controller.engineMove();
            settle(controller);
            assertThat(controller.cursor().ply()).isEqualTo(2);
            assertThat(controller.cursor().line().moves()).isEqualTo(WIPE_OUT.moves());
        }
    }

    @Test
    void aCrashLosesNoMoveAndTheNextRequestRestartsTheEngine() throws InterruptedException {
        try (GameController controller = controller(mock("crash-once", WIPE_OUT))) {
            controller.click(Move.parse("d3"));
            settle(controller);
            assertThat(StatusLine.of(controller)).startsWith("Engine failed").contains("exited with status 3");
            assertThat(controller.cursor().game().transcript()).isEqualTo("d3");
            controller.engineMove();
            settle(controller);
            assertThat(controller.failure()).isEmpty();
            assertThat(controller.cursor().game().transcript()).isEqualTo("d3c3");
        }
    }

    @Test
    void anIllegalMoveIsReportedAndNotPlayed() throws InterruptedException {
        try (GameController controller = controller(mock("illegal", WIPE_OUT))) {
            controller.click(Move.parse("a1"));
            controller.engineMove();
            settle(controller);
            assertThat(controller.failure()).contains("chose the illegal move h8");
            assertThat(controller.cursor().ply()).isZero();
        }
    }

    @Test
    void aMoveThatArrivesAfterAnUndoIsDropped() throws InterruptedException {
        try (GameController controller = controller(mock("sound", WIPE_OUT))) {
            controller.click(Move.parse("d3"));
            Runnable late = events.take();
            controller.click(Move.parse("c3"));
            assertThat(controller.cursor().ply()).isEqualTo(1);
            controller.undo();
            late.run();
            assertThat(controller.cursor().ply()).isZero();
            assertThat(controller.failure()).isEmpty();
        }
    }

    @Test
    void aHungEngineIsEndedWhenAnotherTakesItsPlace() throws InterruptedException, IOException {
        try (GameController controller = controller(mock("hang", WIPE_OUT))) {
            controller.click(Move.parse("d3"));
            assertThat(MockEngine.eventually(
                            () -> folder.resolve("hanging").toFile().exists()))
                    .isTrue();
            controller.use(mock("sound", WIPE_OUT));
            controller.engineMove();
            settle(controller);
            assertThat(controller.cursor().game().transcript()).isEqualTo("d3c3");
            assertThat(MockEngine.allEnd(folder)).isTrue();
        }
    }

    @Test
    void scoresBelongToThePositionShown() throws InterruptedException {
        try (GameController controller = controller(mock("sound", WIPE_OUT))) {
            controller.setMode(Mode.NONE);
            controller.setAnalyses(true);
            runUntil(() -> controller.scores().preferred().size() == 2);
            assertThat(controller.scores().preferred())
                    .map(hint -> hint.line().move())
                    .containsOnly(Move.parse("f5"), Move.parse("d3"));
            controller.click(Move.parse("d3"));
            assertThat(controller.scores().preferred()).isEmpty();
        }
    }

    @Test
    void aReviewGoesOnWhileTheUserBrowses() throws InterruptedException {
        try (GameController controller = controller(mock("sound", WIPE_OUT))) {
            controller.open(GameTree.of(WIPE_OUT.upTo(1)));
            controller.review();
            controller.goTo(0);
            assertThat(StatusLine.of(controller)).startsWith("Reviewing: 0 of 2");
            settle(controller);
            Game line = controller.cursor().line();
            assertThat(controller.reviewResults().mark(line, 0)).isEqualTo("??");
            assertThat(controller.reviewResults().verdict(line, 0).orElseThrow().loss())
                    .isEqualTo(2.5);
        }
    }

    @Test
    void aGameSurvivesVariationsTriedInIt() {
        try (GameController controller = withSumi(System::nanoTime)) {
            controller.setMode(Mode.NONE);
            controller.open(GameTree.of(WIPE_OUT));
            for (String tried : List.of("c5", "e3")) {
                controller.goTo(1);
                controller.click(Move.parse(tried));
            }
            controller.goTo(controller.cursor().backToMainLine());
            assertThat(controller.cursor().line()).isEqualTo(WIPE_OUT);
            assertThat(controller.cursor().ply()).isEqualTo(1);
            assertThat(controller.cursor().continuations()).map(Move::toString).containsExactly("c3", "c5", "e3");
        }
    }

    @Test
    void sumiAnswersAMoveAndScoresAnEndingExactly() throws InterruptedException {
        try (GameController controller = withSumi(System::nanoTime)) {
            controller.click(Move.parse("f5"));
            settle(controller);
            assertThat(controller.cursor().ply()).isEqualTo(2);
            assertThat(controller.cursor().line().info().white()).isEqualTo("Sumi");

            Position ending = Positions.playedOut(3, 6);
            controller.open(GameTree.of(Game.startingAt(ending)));
            controller.setAnalyses(true);
            runUntil(() -> controller.scores().preferred().stream()
                            .filter(hint -> hint.line().exact())
                            .count()
                    == ending.legalMoves().size());
            assertThat(controller.scores().preferred())
                    .map(hint -> hint.line().move())
                    .containsExactlyInAnyOrderElementsOf(ending.legalMoves());
        }
    }

    @Test
    void sumisReviewIsThatOfAnalyze() throws InterruptedException {
        Game game = Games.playedOut(Positions.playedOut(5, 12), 1, 60);
        Reviewer reviewer = new Reviewer(newEngine(), ReviewSettings.DEFAULT);
        List<MoveReview> expected =
                reviewer.review(game, new StopSignal(), _ -> {}).moves();
        assertThat(expected).anyMatch(move -> move.loss() > 0);
        try (GameController controller = withSumi(System::nanoTime)) {
            controller.open(GameTree.of(game));
            controller.review();
            settle(controller);
            for (int ply = 0; ply < expected.size(); ply++) {
                assertThat(controller.reviewResults().verdict(game, ply)).contains(expected.get(ply));
            }
        }
    }

    @Test
    void theReviewLeadsFromMistakeToMistakeAndTurnsWithTheBoard() throws InterruptedException {
        Game game = Games.playedOut(Positions.playedOut(5, 12), 1, 60);
        try (GameController controller = withSumi(System::nanoTime)) {
            controller.open(GameTree.of(game));
            controller.review();
            settle(controller);
            List<MoveReview> moves =
                    controller.reviewResults().whole().orElseThrow().moves();
            int ply = controller
                    .reviewResults()
                    .nearestMistake(controller.cursor(), -1)
                    .orElseThrow();
            assertThat(moves.subList(ply + 1, moves.size())).noneMatch(MoveReview::isMistake);
            MoveReview mistake = moves.get(ply);
            controller.goTo(ply);
            controller.turn(BoardTurn.HALF);
            assertThat(controller.reviewResults().verdictAt(controller.cursor()))
                    .contains(mistake.turned(Symmetry.HALF_TURN));
        }
    }

    @Test
    void theClocksRunForTheSideToMoveAndAnUndoGivesTheTimeBack() {
        AtomicLong now = new AtomicLong();
        try (GameController controller = withSumi(now::get)) {
            controller.setMode(Mode.NONE);
            controller.setClock(Optional.of(new Clock(Duration.ofMinutes(1), Duration.ofSeconds(2))));
            now.addAndGet(Duration.ofSeconds(10).toNanos());
            controller.click(Move.parse("f5"));
            now.addAndGet(Duration.ofSeconds(30).toNanos());
            assertThat(clocks(controller)).containsExactly("0:52", "0:30");
            controller.undo();
            assertThat(clocks(controller)).containsExactly("1:00", "1:00");

            controller.click(Move.parse("d3"));
            now.addAndGet(Duration.ofSeconds(59).toNanos());
            controller.checkClock();
            assertThat(controller.cursor().line().result()).isEmpty();
            now.addAndGet(Duration.ofSeconds(1).toNanos());
            controller.checkClock();
            assertThat(StatusLine.of(controller)).isEqualTo("White has run out of time.");
            assertThat(controller.cursor().tree().mainLine().result())
                    .contains(Result.wonBy(Color.BLACK, Result.Ending.TIMEOUT));
        }
    }

    private static List<String> clocks(GameController controller) {
        return Stream.of(Color.BLACK, Color.WHITE)
                .map(side -> Clocks.text(controller
                        .session()
                        .clocks()
                        .left(controller.cursor(), side)
                        .orElseThrow()))
                .toList();
    }

    private Settings settings() {
        opened.add(new Settings(folder.resolve("window.properties")));
        return opened.getLast();
    }

    private static Engine newEngine() {
        return new Engine(EngineOptions.singleThreaded(1));
    }

    private GameController withSumi(LongSupplier nanoTime) {
        Engine engine = newEngine();
        EngineLoader loader = new EngineLoader(engine.options(), CompletableFuture.completedFuture(engine));
        Session session = new Session(loader, SearchSettings.DEFAULT.withLevel(2), false, nanoTime);
        return new GameController(session, new OwnEngine(session), settings(), events::add, Duration.ZERO);
    }

    private GuestEngine mock(String habit, Game game) {
        return new GuestEngine(
                EngineCommand.parse(MockEngine.command(habit, game), folder), LogFile.open(Optional.empty()));
    }

    private GameController controller(WindowEngine engine) {
        return new GameController(Sessions.atLevel(2), engine, settings(), events::add, Duration.ZERO);
    }

    private void settle(GameController controller) throws InterruptedException {
        runUntil(() -> controller.activity() == Activity.WAITING);
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            events.take().run();
        }
    }
}
