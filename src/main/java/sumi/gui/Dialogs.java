package sumi.gui;

import java.nio.file.Path;
import java.util.Optional;
import sumi.game.Game;

/** The questions that opening and saving put to the user. An empty answer means that the user cancelled. */
interface Dialogs {
    enum UnsavedGame {
        SAVE,
        DISCARD,
        KEEP
    }

    Optional<Path> fileToOpen();

    /** A path whose extension names a format. */
    Optional<Path> fileToSave();

    /** One of several games. A bad one throws its fault. */
    Optional<Game> chooseGame(GameList games);

    UnsavedGame askAboutUnsavedGame();
}
