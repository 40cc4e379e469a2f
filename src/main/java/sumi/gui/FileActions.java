package sumi.gui;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.files.Dialogs;
import sumi.gui.files.Dialogs.UnsavedGame;
import sumi.io.Input;
import sumi.picture.BoardPicture;

/** Brings games into the window and out of it, and asks before an unsaved one is replaced. */
final class FileActions {
    private final GameController controller;
    private final Dialogs dialogs;
    private final Executor window;
    private final Set<GameFormat> noticesGiven = EnumSet.noneOf(GameFormat.class);
    private MoveNode savedMoves;

    /** Where the game was last saved. Never the file that it came from, which may hold more than Sumi keeps. */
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
        if (replaceGame(controller.nextOpening())) {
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
        Optional<ParsedGame> chosen =
                games.items().size() == 1 ? Optional.of(games.items().getFirst().get()) : dialogs.chooseGame(games);
        chosen.map(ParsedGame::tree).ifPresent(this::replaceGame);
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
        dialogs.pictureToSave().ifPresent(new BoardPicture(game, numbering)::save);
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
            savedMoves = tree().root();
            file = path;
            controller.changed();
            if (tree().isAnnotated() && !format.keepsAnnotations() && noticesGiven.add(format)) {
                dialogs.tell(format.annotationsNotice());
            }
        }
    }

    private Optional<Path> askWhereToSave() {
        return dialogs.fileToSave(tree().isAnnotated() ? GameFormat.SGF : GameFormat.GGF);
    }

    /** As much as the format holds: the tree, the line that is shown or, in OBF, the position. */
    private GameTree contentFor(GameFormat format) {
        GameCursor cursor = controller.cursor();
        return format.keepsAnnotations()
                ? tree()
                : GameTree.of(format == GameFormat.OBF ? cursor.game() : cursor.line());
    }

    private GameTree tree() {
        return controller.cursor().tree();
    }
}
