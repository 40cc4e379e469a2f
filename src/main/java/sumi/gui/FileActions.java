package sumi.gui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.gui.Dialogs.UnsavedGame;
import sumi.io.Input;

/** Brings games into the window and out of it, and asks before an unsaved one is replaced. */
final class FileActions {
    private final GameController controller;
    private final Dialogs dialogs;
    private final Executor window;
    private List<Move> savedMoves = List.of();

    /** Where the game was last saved. Never the file that it came from, which may hold more than Sumi keeps. */
    private @Nullable Path file;

    FileActions(GameController controller, Dialogs dialogs, Executor window) {
        this.controller = controller;
        this.dialogs = dialogs;
        this.window = window;
    }

    boolean isUnsaved() {
        return !controller.cursor().line().moves().equals(savedMoves);
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    void newGame() {
        if (replaceGame(Game.NEW)) {
            controller.playOn();
        }
    }

    /** False if the user would rather keep the game that is there. */
    boolean replaceGame(Game game) {
        if (!mayDiscard()) {
            return false;
        }
        savedMoves = game.moves();
        file = null;
        controller.open(game);
        return true;
    }

    void open() {
        dialogs.fileToOpen().ifPresent(path -> open(() -> Input.open(path)));
    }

    /** Reading may be slow, so it has a thread of its own. A fault is thrown on the window's, which shows it. */
    void open(Supplier<Input> source) {
        Thread.startVirtualThread(() -> {
            try {
                GameList games = GameList.read(source.get());
                window.execute(() -> open(games));
            } catch (RuntimeException fault) {
                window.execute(() -> {
                    throw fault;
                });
            }
        });
    }

    void open(GameList games) {
        Optional<Game> chosen =
                games.items().size() == 1 ? Optional.of(games.items().getFirst().get()) : dialogs.chooseGame(games);
        chosen.ifPresent(this::replaceGame);
    }

    void save() {
        file().or(dialogs::fileToSave).ifPresent(this::saveTo);
    }

    void saveAs() {
        dialogs.fileToSave().ifPresent(this::saveTo);
    }

    /** What a file in this format would hold. */
    String text(GameFormat format) {
        return format.write(contentFor(format));
    }

    /** Offers to save the game if it needs that. False if the user would rather keep it. */
    boolean mayDiscard() {
        if (!isUnsaved()) {
            return true;
        }
        UnsavedGame answer = dialogs.askAboutUnsavedGame();
        if (answer == UnsavedGame.SAVE) {
            save();
        }
        return answer == UnsavedGame.DISCARD || !isUnsaved();
    }

    private void saveTo(Path path) {
        GameFormat format = GameFormat.ofFile(path).orElseThrow();
        format.save(contentFor(format), path);
        if (format != GameFormat.OBF) {
            savedMoves = controller.cursor().line().moves();
            file = path;
            controller.changed();
        }
    }

    /** The whole line or, in OBF, the position that is shown. */
    private Game contentFor(GameFormat format) {
        return format == GameFormat.OBF
                ? controller.cursor().game()
                : controller.cursor().line();
    }
}
