package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.desktop.QuitResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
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
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.engine.OwnEngine;
import sumi.gui.files.Dialogs;
import sumi.gui.files.Dialogs.UnsavedGame;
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
    private final GameController controller =
            new GameController(session, new OwnEngine(session), events::add, Duration.ZERO);
    private final FileActions files = new FileActions(controller, user, events::add);

    @TempDir
    Path folder;

    @BeforeEach
    void playBothSides() {
        controller.setMode(Mode.NONE);
    }

    @AfterEach
    void close() {
        controller.close();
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
        files.save();
        assertThat(files.isUnsaved()).isFalse();

        files.newGame();
        Path saved = folder.resolve("mine.txt");
        user.paths.add(saved);
        play("e6");
        files.save();
        play("f4");
        controller.undo();
        files.save();
        assertThat(saved).hasContent("e6f4");
        assertThat(opened).hasContent("d3c3\nf5d6c3");
        assertThat(user.notices).isEmpty();
    }

    @Test
    void asksBeforeOtherGamesAreLost() throws Exception {
        Path file = Files.writeString(folder.resolve("two.txt"), "d3c3\nf5d6\n");
        play("e6");
        user.paths.addAll(List.of(file, file));
        files.save();
        assertThat(user.notices).singleElement().asString().contains("its 2 games");
        assertThat(file).hasContent("d3c3\nf5d6");
        assertThat(files.isUnsaved()).isTrue();
        user.acceptsLosses = true;
        files.save();
        assertThat(file).hasContent("e6");
    }

    @Test
    void quittingFromTheApplicationMenuAsksToo() {
        List<String> replies = new ArrayList<>();
        QuitResponse system = new QuitResponse() {
            @Override
            public void performQuit() {
                replies.add("quit");
            }

            @Override
            public void cancelQuit() {
                replies.add("stay");
            }
        };
        Runnable quit = () -> Gui.quitHandler(files::mayDiscard).handleQuitRequestWith(null, system);
        play("f5");
        user.answers.addAll(List.of(UnsavedGame.KEEP, UnsavedGame.SAVE, UnsavedGame.DISCARD));
        user.paths.add(folder.resolve("missing/game.ggf"));
        quit.run();
        assertThatThrownBy(quit::run).hasMessageContaining("no such directory");
        quit.run();
        assertThat(replies).containsExactly("stay", "stay", "quit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"txt", "ggf", "sgf", "pgn"})
    void savesTheWholeLineWhereverTheBoardStands(String extension) throws Exception {
        Path file = folder.resolve("game." + extension);
        play("f5", "d6", "c3");
        controller.goTo(1);
        user.paths.add(file);
        files.saveAs();
        files.newGame();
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
        files.saveAs();
        assertThat(file).content().startsWith(controller.cursor().position().toString());
        assertThat(files.isUnsaved()).isTrue();
    }

    @Test
    void anUnsavedGameGoesOnlyWhenDiscardedOrSaved() {
        play("f5");
        user.answers.addAll(List.of(UnsavedGame.KEEP, UnsavedGame.SAVE));
        files.newGame();
        // The user chooses to save, and then cancels the file chooser.
        files.newGame();
        assertThat(transcript()).isEqualTo("f5");

        Path file = folder.resolve("kept.txt");
        user.answers.add(UnsavedGame.SAVE);
        user.paths.add(file);
        files.newGame();
        assertThat(file).hasContent("f5");
        assertThat(transcript()).isEmpty();

        play("d3");
        user.answers.add(UnsavedGame.DISCARD);
        files.newGame();
        assertThat(transcript()).isEmpty();
    }

    @Test
    void aFailureNamesItsCauseAndKeepsTheGame() throws Exception {
        play("f5");
        user.paths.add(folder.resolve("missing/game.ggf"));
        assertThatThrownBy(files::save).hasMessageContaining("no such directory");
        Path bad = Files.writeString(folder.resolve("bad.txt"), "f5a1");
        assertThatThrownBy(() -> open(bad)).hasMessageContaining("illegal move a1");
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
        files.save();
        controller.setComment("the diagonal");
        assertThat(files.isUnsaved()).isTrue();
        files.save();
        MoveNode saved = controller.cursor().tree().root();
        open(file);
        assertThat(transcript()).isEqualTo("f5d6");
        assertThat(controller.cursor().tree().root()).isEqualTo(saved);
        assertThat(user.notices).isEmpty();
    }

    @Test
    void aFormatWithoutCommentsSaysSoOnce() {
        play("f5");
        controller.setComment("as ever");
        user.paths.add(folder.resolve("game.txt"));
        files.save();
        files.save();
        assertThat(user.notices).singleElement().asString().startsWith("A transcript holds no variations or comments");
    }

    @Test
    void exploringTheDatabaseHidesNoUnsavedWork() {
        files.explore(Move.parse("f5"));
        assertThat(files.isUnsaved()).isFalse();
        controller.setComment("mine");
        files.explore(Move.parse("d6"));
        assertThat(files.isUnsaved()).isTrue();
    }

    @Test
    void newGamesStartFromTheOpeningChosen() {
        session.setOpenings(OpeningSource.parse("f5f6")::draw);
        files.newGame();
        assertThat(transcript()).isEqualTo("f5f6");
        assertThat(controller.cursor().line().imposedPlies()).isEqualTo(2);
        assertThat(files.isUnsaved()).isFalse();
    }

    private void open(Path file) throws InterruptedException {
        user.paths.add(file);
        files.open();
        events.take().run();
    }

    private void play(String... moves) {
        Stream.of(moves).map(Move::parse).forEach(controller::click);
    }

    private String transcript() {
        return controller.cursor().line().transcript();
    }

    /** Cancels a file chooser when it has no path left, and picks the last game of a list. */
    private static final class ScriptedDialogs implements Dialogs {
        final Queue<Path> paths = new ArrayDeque<>();
        final Queue<UnsavedGame> answers = new ArrayDeque<>();
        final List<String> notices = new ArrayList<>();
        boolean acceptsLosses;

        @Override
        public Optional<Path> fileToOpen() {
            return Optional.ofNullable(paths.poll());
        }

        @Override
        public Optional<Path> fileToSave(GameFormat suggested) {
            return Optional.ofNullable(paths.poll());
        }

        @Override
        public Optional<Path> pictureToSave() {
            return Optional.ofNullable(paths.poll());
        }

        @Override
        public void tell(String notice) {
            notices.add(notice);
        }

        @Override
        public boolean acceptsLoss(String loss) {
            notices.add(loss);
            return acceptsLosses;
        }

        @Override
        public Optional<FileRecord<ParsedGame>> chooseGame(GameList games) {
            return Optional.of(games.items().getLast());
        }

        @Override
        public UnsavedGame askAboutUnsavedGame() {
            return answers.remove();
        }
    }
}
