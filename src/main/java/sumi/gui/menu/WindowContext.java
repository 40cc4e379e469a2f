package sumi.gui.menu;

import java.util.concurrent.Executor;
import sumi.gui.control.GameController;
import sumi.gui.database.CurrentDatabase;
import sumi.gui.dialog.Dialogs;
import sumi.gui.engine.OwnEngine;
import sumi.gui.files.FileActions;
import sumi.gui.practice.Drills;
import sumi.io.LogFile;

/**
 * What the window's menus and panels work on.
 *
 * @param window runs a task on the window's thread
 * @param guestLog gets the lines to and from another engine
 */
public record WindowContext(
        GameController controller,
        FileActions files,
        Dialogs dialogs,
        OwnEngine sumi,
        CurrentDatabase database,
        Drills drills,
        Executor window,
        LogFile guestLog) {}
