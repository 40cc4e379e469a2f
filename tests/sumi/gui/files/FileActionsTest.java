package sumi.gui.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.board.Move;
import sumi.game.MoveNode;
import sumi.gui.ScriptedDialogs;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs.UnsavedGame;
import sumi.gui.engine.OwnEngine;
import sumi.gui.settings.Settings;
import sumi.io.BadInputException;
import sumi.practice.OpeningSource;
import sumi.protocol.Sessions;
import sumi.session.Mode;
import sumi.session.Session;

/** Opening and saving, with the user's answers scripted. The test's thread stands in for the window's. */
@Timeout(60)
final class FileActionsTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final ScriptedDialogs user = new ScriptedDialogs();
    private final Session session = Sessions.atLevel(1);
    private Settings settings;
    private GameController controller;
    private FileActions files;

    @TempDir
    Path folder;

    @BeforeEach
    void playBothSides() {
        settings = new Settings(folder.resolve("window.properties"));
        controller = new GameController(session, new OwnEngine(session), settings, events::add, Duration.ZERO);
        files = new FileActions(controller, user, events::add);
        controller.setMode(Mode.NONE);
    }

    @AfterEach
    void close() {
        controller.close();
        settings.close();
        assertThat(user.paths).isEmpty();
        assertThat(user.answers).isEmpty();
    }

    @Test
    void saveReplacesOnlyTheOpenedGameAndAsksANameForAnyOther() throws Exception {
        Path opened = Files.writeString(folder.resolve("two.txt"), "d3c3\nf5d6\n");
        open(opened);
        assertThat(files.isUnsaved()).isFalse();
        play("c3");
        assertThat(files.isUnsaved()).isTrue();
        finish(files::save);
        assertThat(files.isUnsaved()).isFalse();

        finish(files::newGame);
        Path saved = folder.resolve("mine.txt");
        user.paths.add(saved);
        play("e6");
        finish(files::save);
        play("f4");
        controller.undo();
        finish(files::save);
        assertThat(saved).hasContent("e6f4");
        assertThat(opened).hasContent("d3c3\nf5d6c3");
        assertThat(user.notices).isEmpty();
    }

    @Test
    void asksBeforeOtherGamesAreLost() throws Exception {
        Path file = Files.writeString(folder.resolve("two.txt"), "d3c3\nf5d6\n");
        play("e6");
        user.paths.addAll(List.of(file, file));
        finish(files::save);
        assertThat(user.notices).singleElement().asString().contains("its 2 games");
        assertThat(file).hasContent("d3c3\nf5d6");
        assertThat(files.isUnsaved()).isTrue();
        user.acceptsLosses = true;
        finish(files::save);
        assertThat(file).hasContent("e6");
    }

    @Test
    void aSaveThatFailsKeepsTheGameAndStillAnswers() {
        List<Boolean> answers = new ArrayList<>();
        play("f5");
        user.answers.add(UnsavedGame.SAVE);
        user.paths.add(folder.resolve("missing/game.ggf"));
        assertThatThrownBy(() -> finish(() -> files.askToDiscard(answers::add)))
                .hasMessageContaining("no such directory");
        assertThat(answers).containsExactly(false);
    }

    @Test
    void aMovePlayedWhileTheFileIsWrittenIsStillUnsaved() {
        play("f5");
        user.paths.add(folder.resolve("game.txt"));
        finish(() -> {
            files.save();
            play("d6");
        });
        assertThat(folder.resolve("game.txt")).hasContent("f5");
        assertThat(files.isUnsaved()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"txt", "ggf", "sgf", "pgn"})
    void savesTheWholeLineWhereverTheBoardStands(String extension) throws Exception {
        Path file = folder.resolve("game." + extension);
        play("f5", "d6", "c3");
        controller.goTo(1);
        user.paths.add(file);
        finish(files::saveAs);
        finish(files::newGame);
        assertThat(files.file()).isEmpty();
        open(file);
        assertThat(transcript()).isEqualTo("f5d6c3");
    }

    @Test
    void obfHoldsOnlyThePositionShownSoTheGameStaysUnsaved() {
        Path file = folder.resolve("position.obf");
        play("f5", "d6");
        controller.goTo(1);
        user.paths.add(file);
        finish(files::saveAs);
        assertThat(file).content().startsWith(controller.cursor().position().toString());
        assertThat(files.isUnsaved()).isTrue();
    }

    @Test
    void anUnsavedGameGoesOnlyWhenDiscardedOrSaved() {
        play("f5");
        user.answers.addAll(List.of(UnsavedGame.KEEP, UnsavedGame.SAVE));
        finish(files::newGame);
        // The user chooses to save, and then cancels the file chooser.
        finish(files::newGame);
        assertThat(transcript()).isEqualTo("f5");

        Path file = folder.resolve("kept.txt");
        user.answers.add(UnsavedGame.SAVE);
        user.paths.add(file);
        finish(files::newGame);
        assertThat(file).hasContent("f5");
        assertThat(transcript()).isEmpty();

        play("d3");
        user.answers.add(UnsavedGame.DISCARD);
        finish(files::newGame);
        assertThat(transcript()).isEmpty();
    }

    @Test
    void aFailureNamesItsCauseAndKeepsTheGame() throws Exception {
        play("f5");
        user.paths.add(folder.resolve("missing/game.ggf"));
        assertThatThrownBy(() -> finish(files::save)).hasMessageContaining("no such directory");
        Path bad = Files.writeString(folder.resolve("bad.txt"), "(;GM[1])");
        assertThatThrownBy(() -> open(bad)).isInstanceOf(BadInputException.class);
        assertThat(transcript()).isEqualTo("f5");
        assertThat(files.isUnsaved()).isTrue();
    }

    @Test
    void aCommentMakesTheGameUnsavedAndSgfKeepsItWithTheVariations() throws Exception {
        Path file = folder.resolve("study.sgf");
        play("f5", "d6");
        controller.goTo(1);
        play("f6");
        user.paths.add(file);
        finish(files::save);
        controller.annotate(cursor -> cursor.withComment("the diagonal"));
        assertThat(files.isUnsaved()).isTrue();
        finish(files::save);
        MoveNode saved = controller.cursor().tree().root();
        open(file);
        assertThat(transcript()).isEqualTo("f5d6");
        assertThat(controller.cursor().tree().root()).isEqualTo(saved);
        assertThat(user.notices).isEmpty();
    }

    @Test
    void aFormatWithoutCommentsSaysSoOnce() {
        play("f5");
        controller.annotate(cursor -> cursor.withComment("as ever"));
        user.paths.add(folder.resolve("game.txt"));
        finish(files::save);
        finish(files::save);
        assertThat(user.notices).singleElement().asString().startsWith("A transcript holds no variations or comments");
    }

    @Test
    void exploringTheDatabaseHidesNoUnsavedWork() {
        files.explore(Move.parse("f5"));
        assertThat(files.isUnsaved()).isFalse();
        controller.annotate(cursor -> cursor.withComment("mine"));
        files.explore(Move.parse("d6"));
        assertThat(files.isUnsaved()).isTrue();
    }

    @Test
    void newGamesStartFromTheOpeningChosen() {
        session.setOpenings(OpeningSource.parse("f5f6")::draw);
        finish(files::newGame);
        assertThat(transcript()).isEqualTo("f5f6");
        assertThat(controller.cursor().line().imposedPlies()).isEqualTo(2);
        assertThat(files.isUnsaved()).isFalse();
    }

    private void open(Path file) {
        user.paths.add(file);
        finish(files::open);
    }

    /** Runs the action, and the window's part of the work on files that it starts. */
    private void finish(Runnable action) {
        action.run();
        while (files.isBusy()) {
            Optional.ofNullable(events.poll()).ifPresentOrElse(Runnable::run, Thread::yield);
        }
    }

    private void play(String... moves) {
        Stream.of(moves).map(Move::parse).forEach(controller::click);
    }

    private String transcript() {
        return controller.cursor().line().transcript();
    }
}
