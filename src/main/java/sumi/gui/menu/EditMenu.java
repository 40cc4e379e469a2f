package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import javax.swing.JMenu;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.format.GameFormat;
import sumi.gui.board.PositionEditor;
import sumi.gui.control.GameController;
import sumi.gui.game.GameForm;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Undo, the clipboard, and what is written about the game. */
final class EditMenu {
    private EditMenu() {}

    static JMenu of(WindowContext work, Runnable typeMoves) {
        GameController controller = work.controller();
        Actions actions = new Actions(controller);
        JMenu menu = menu("Edit");
        menu.add(actions.when(
                () -> controller.cursor().canGoBack(), action("Undo", KeyEvent.VK_Z, CTRL, controller::undo)));
        menu.add(actions.when(
                () -> controller.cursor().canGoForward(), action("Redo", KeyEvent.VK_Y, CTRL, controller::redo)));
        menu.addSeparator();
        for (GameFormat format : GameFormat.WITH_EXTENSION) {
            String label = "Copy " + format.label();
            Runnable copy = () -> {
                clipboard().setContents(new StringSelection(work.files().text(format)), null);
                controller.tell("Copied.");
            };
            menu.add(
                    switch (format) {
                        case TRANSCRIPT -> action(label, KeyEvent.VK_C, CTRL, copy);
                        case OBF -> action(label, KeyEvent.VK_C, CTRL | SHIFT, copy);
                        default -> action(label, copy);
                    });
        }
        menu.add(action("Paste", KeyEvent.VK_V, CTRL, () -> work.files().open(EditMenu::pasted)));
        menu.addSeparator();
        menu.add(action("Type Moves", KeyEvent.VK_K, CTRL, typeMoves));
        menu.add(action("Players and Event…", KeyEvent.VK_G, CTRL, () -> GameForm.edit(work.dialogs(), controller)));
        menu.add(action(
                "Edit Position…",
                KeyEvent.VK_E,
                CTRL,
                () -> PositionEditor.edit(work.dialogs(), controller.cursor().position())
                        .map(position -> GameCursor.atEndOf(Game.startingAt(position)))
                        .ifPresent(work.files()::open)));
        return menu;
    }

    private static Input pasted() {
        try {
            return Input.of((String) clipboard().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException e) {
            throw new BadInputException("the clipboard holds no text", e);
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
