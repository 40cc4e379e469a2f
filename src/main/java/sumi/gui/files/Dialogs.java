package sumi.gui.files;

import java.nio.file.Path;
import java.util.Optional;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;

/** The questions that opening and saving put to the user. An empty answer means that the user cancelled. */
public interface Dialogs {
    enum UnsavedGame {
        SAVE,
        DISCARD,
        KEEP
    }

    Optional<Path> fileToOpen();

    /** A path whose extension names a format. */
    Optional<Path> fileToSave(GameFormat suggested);

    /** A path that ends in {@code .png} or {@code .svg}. */
    Optional<Path> pictureToSave();

    void tell(String notice);

    /** Whether to write a file although that loses this. */
    boolean acceptsLoss(String loss);

    /** One of several games, which may be a bad one. */
    Optional<FileRecord<ParsedGame>> chooseGame(GameList games);

    UnsavedGame askAboutUnsavedGame();
}
