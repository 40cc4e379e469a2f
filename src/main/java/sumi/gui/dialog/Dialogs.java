package sumi.gui.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.syntax.ParsedGame;

/** All that the window asks and tells the user apart from itself. An empty answer means that the user cancelled. */
public interface Dialogs {
    enum UnsavedGame {
        SAVE,
        DISCARD,
        KEEP
    }

    Optional<Path> fileToOpen();

    /** Files and folders of games. */
    List<Path> sourcesOfGames();

    /** A path whose extension names a format. */
    Optional<Path> fileToSave(GameFormat suggested);

    /** A path that ends in {@code .png} or {@code .svg}. */
    Optional<Path> pictureToSave();

    void tell(String notice);

    /** Whether to write a file although that loses this. */
    boolean acceptsLoss(String loss);

    /** One of several games, which may be a bad one. */
    Optional<FileRecord<ParsedGame>> chooseGame(ListedGames games);

    UnsavedGame askAboutUnsavedGame();

    /** Shows a form, and returns whether the user pressed the button with this label rather than Cancel. */
    boolean ask(String title, JComponent form, String button);

    /**
     * Opens a window beside the main one, and returns at once with what closes it.
     *
     * @param mayClose is asked when the user closes it
     */
    Runnable open(String title, JComponent content, BooleanSupplier mayClose, Runnable onClosed);

    /** Brings the main window in front of the others. */
    void raiseMainWindow();

    default void open(String title, JComponent content, Runnable onClosed) {
        var _ = open(title, content, () -> true, onClosed);
    }
}
