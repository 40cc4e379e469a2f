package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import javax.swing.JMenu;
import sumi.gui.control.GameController;
import sumi.gui.player.PlayerWindow;

/** Drills, and the reports on a player. */
final class StudyMenu {
    private StudyMenu() {}

    static JMenu of(WindowContext work) {
        GameController controller = work.controller();
        JMenu menu = menu("Study");
        menu.add(action("Drill…", KeyEvent.VK_D, CTRL, () -> work.drills().open()));
        menu.add(action(
                "Play This Ending Out…",
                KeyEvent.VK_D,
                CTRL | SHIFT,
                () -> work.drills().playOut(controller.cursor().game())));
        menu.addSeparator();
        menu.add(action(
                "Reports on a Player…",
                KeyEvent.VK_R,
                CTRL | SHIFT,
                () -> PlayerWindow.open(controller, work.files(), work.dialogs(), work.database(), work.window())));
        return menu;
    }
}
