package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JTextField;
import sumi.gui.control.GameController;
import sumi.gui.control.GameController.Activity;
import sumi.gui.engine.GuestEngine;
import sumi.gui.engine.OwnEngine;
import sumi.gui.game.ClockFace;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.render.Numbers;

/** Playing against the engine. */
final class GameMenu {
    private GameMenu() {}

    static JMenu of(WindowContext work) {
        GameController controller = work.controller();
        Actions actions = new Actions(controller);
        JMenu menu = menu("Game");
        int key = KeyEvent.VK_1;
        for (ModeChoice choice : ModeChoice.ALL) {
            Action choose = action(choice.label(), key++, CTRL, () -> controller.setMode(choice.mode()));
            menu.add(new JRadioButtonMenuItem(
                    actions.selectedWhen(() -> controller.session().mode() == choice.mode(), choose)));
        }
        menu.addSeparator();
        menu.add(action("Higher Level", KeyEvent.VK_UP, CTRL, () -> controller.setLevel(controller.level() + 1)));
        menu.add(action("Lower Level", KeyEvent.VK_DOWN, CTRL, () -> controller.setLevel(controller.level() - 1)));
        menu.add(mistakes(work.sumi(), actions));
        menu.add(action("Clocks…", KeyEvent.VK_T, CTRL, () -> ClockFace.ask(work.dialogs(), controller)));
        menu.add(action("Use Another Engine…", () -> chooseEngine(work)));
        menu.addSeparator();
        menu.add(actions.when(
                () -> controller.activity() != Activity.THINKING,
                action("Engine Move", KeyEvent.VK_SPACE, 0, controller::engineMove)));
        menu.add(actions.when(controller::canStop, action("Stop", KeyEvent.VK_ESCAPE, 0, controller::stop)));
        return menu;
    }

    private static JMenu mistakes(OwnEngine sumi, Actions actions) {
        JMenu menu = new JMenu("Sumi's Mistakes");
        for (int discs : List.of(0, 1, 2, 4)) {
            Action choose = action(discs == 0 ? "None" : Numbers.counted(discs, "Disc") + " a Move", () -> {
                sumi.setMistakes(discs);
                actions.controller().changed();
            });
            menu.add(new JRadioButtonMenuItem(actions.selectedWhen(() -> sumi.mistakes() == discs, choose)));
        }
        return menu;
    }

    private static void chooseEngine(WindowContext work) {
        JTextField command = Controls.field("Sumi", 40);
        command.setText(work.controller().engine() instanceof GuestEngine guest ? guest.commandLine() : "");
        String title = "The command that starts an NBoard engine, or nothing for Sumi";
        if (work.dialogs().ask("Engine", Layouts.titled(title, command), "Use It")) {
            String line = command.getText();
            work.controller().use(line.isBlank() ? work.sumi() : GuestEngine.parse(line, work.guestLog()));
        }
    }
}
