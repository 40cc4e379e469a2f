package sumi.gui;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.save.GameSaver;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.files.Dialogs;
import sumi.gui.files.Dialogs.UnsavedGame;
import sumi.io.Input;
import sumi.io.Overwrite;
import sumi.picture.BoardPicture;

/** Brings games into the window and out of it, and asks before an unsaved one is replaced. */
final class FileActions {
    private final GameController controller;
    private final Dialogs dialogs;
    private final Executor window;
    private final Set<GameFormat> noticesGiven = EnumSet.noneOf(GameFormat.class);
    private MoveNode savedMoves;

    /** Where Save writes: the file that the game came from, or was last saved to. */
    private @Nullable Path file;

    FileActions(GameController controller, Dialogs dialogs, Executor window) {
        this.controller = controller;
        this.dialogs = dialogs;
        this.window = window;
        savedMoves = tree().root();
    }

    boolean isUnsaved() {
        return !tree().root().equals(savedMoves);
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    void newGame() {
        if (replaceGame(controller.session().nextOpening())) {
            controller.startGame();
        }
    }

    /** False if the user would rather keep the game that is there. */
    boolean replaceGame(Game game) {
        return replaceGame(GameTree.of(game));
    }

    private boolean replaceGame(GameTree game) {
        if (!mayDiscard()) {
            return false;
        }
        savedMoves = game.root();
        noticesGiven.clear();
        file = null;
        controller.open(game);
        return true;
    }

    /** Opens a game at this place in it. */
    void open(GameCursor place) {
        if (replaceGame(place.tree())) {
            controller.goTo(place);
        }
    }

    /** Follows a move from the database. That alone makes no game worth asking about. */
    void explore(Move move) {
        GameCursor after = controller.cursor().play(move);
        if (file == null && !isUnsaved()) {
            savedMoves = after.tree().root();
        }
        controller.goTo(after);
    }

    void open() {
        dialogs.fileToOpen().ifPresent(path -> read(() -> Input.open(path), Optional.of(path)));
    }

    /** Opens text that has no file. */
    void open(Supplier<Input> source) {
        read(source, Optional.empty());
    }

    /** Reading may be slow, so it has a thread of its own. A fault is thrown on the window's, which shows it. */
    private void read(Supplier<Input> source, Optional<Path> path) {
        Thread.startVirtualThread(() -> {
            try {
                GameList games = GameList.read(source.get().warning(text -> window.execute(() -> dialogs.tell(text))));
                window.execute(() -> open(games, path));
            } catch (RuntimeException fault) {
                window.execute(() -> {
                    throw fault;
                });
            }
        });
    }

    void open(GameList games, Optional<Path> path) {
        Optional<FileRecord<ParsedGame>> chosen =
                games.items().size() == 1 ? Optional.of(games.items().getFirst()) : dialogs.chooseGame(games);
        if (chosen.isPresent() && replaceGame(chosen.get().get().tree()) && path.isPresent()) {
            controller.session().cameFrom(path.get(), chosen.get().number());
            file = GameFormat.ofFile(path.get())
                            .filter(format -> format != GameFormat.OBF)
                            .isPresent()
                    ? path.get()
                    : null;
            controller.changed();
        }
    }

    void save() {
        file().or(this::askWhereToSave).ifPresent(this::saveTo);
    }

    void saveAs() {
        askWhereToSave().ifPresent(this::saveTo);
    }

    /** Draws the position that is shown, or the whole line's scoresheet. */
    void savePicture(BoardPicture.DiscNumbers numbering) {
        GameCursor cursor = controller.cursor();
        Game game = numbering == BoardPicture.DiscNumbers.SCORESHEET ? cursor.line() : cursor.game();
        dialogs.pictureToSave()
                .ifPresent(path -> asking(overwrite -> new BoardPicture(game, numbering).save(path, overwrite)));
    }

    /** What a file in this format would hold. */
    String text(GameFormat format) {
        return format.write(GameSaver.contentOf(controller.cursor(), format));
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
        asking(overwrite -> saved(path, controller.save(path, overwrite)));
    }

    /** Runs a write, which ends without a word if the user would rather keep what it would replace. */
    private void asking(Consumer<Overwrite> write) {
        try {
            write.accept(loss -> {
                if (!dialogs.acceptsLoss(loss)) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException _) {
            // Nothing was written.
        }
    }

    private void saved(Path path, GameFormat format) {
        if (format != GameFormat.OBF) {
            savedMoves = tree().root();
            file = path;
            controller.changed();
            if (!format.holds(tree()) && noticesGiven.add(format)) {
                dialogs.tell(format.annotationsNotice());
            }
        }
    }

    private Optional<Path> askWhereToSave() {
        return dialogs.fileToSave(tree().isAnnotated() ? GameFormat.SGF : GameFormat.GGF);
    }

    private GameTree tree() {
        return controller.cursor().tree();
    }
}
