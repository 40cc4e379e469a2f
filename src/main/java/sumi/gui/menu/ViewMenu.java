package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import sumi.game.BoardTurn;
import sumi.gui.control.GameController;
import sumi.gui.parts.Theme;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.gui.settings.SideTab;

/** What the board shows, which way it is turned, and the theme. */
final class ViewMenu {
    private ViewMenu() {}

    static JMenu of(GameController controller) {
        Actions actions = new Actions(controller);
        Settings settings = controller.settings();
        JMenu menu = menu("View");
        int key = KeyEvent.VK_1;
        for (SideTab tab : SideTab.values()) {
            Action show = action(tab.title() + " Tab", key++, 0, () -> settings.set(Setting.TAB, tab));
            menu.add(new JRadioButtonMenuItem(actions.selectedWhen(() -> settings.get(Setting.TAB) == tab, show)));
        }
        menu.addSeparator();
        menu.add(toggle(actions, "Move Numbers", KeyEvent.VK_N, Setting.NUMBERS));
        menu.add(toggle(actions, "Mobility", KeyEvent.VK_O, Setting.MOBILITY));
        menu.add(toggle(actions, "Stable Discs", KeyEvent.VK_T, Setting.STABLE_DISCS));
        menu.add(toggle(actions, "Parity", KeyEvent.VK_P, Setting.PARITY));
        menu.addSeparator();
        JMenu turns = new JMenu("Turn the Game");
        BoardTurn.ROTATIONS.forEach(turn -> turns.add(action(label(turn), () -> controller.turn(turn))));
        turns.addSeparator();
        BoardTurn.MIRRORS.forEach(turn -> turns.add(action(label(turn), () -> controller.turn(turn))));
        menu.add(turns);
        menu.add(action("Light or Dark", KeyEvent.VK_L, CTRL | SHIFT, () -> {
            Theme other = settings.get(Setting.THEME).other();
            other.install();
            settings.set(Setting.THEME, other);
        }));
        return menu;
    }

    private static JMenuItem toggle(Actions actions, String label, int key, Setting<Boolean> setting) {
        Settings settings = actions.controller().settings();
        Action flip = action(label, key, 0, () -> settings.set(setting, !settings.get(setting)));
        return new JCheckBoxMenuItem(actions.selectedWhen(() -> settings.get(setting), flip));
    }

    private static String label(BoardTurn turn) {
        return switch (turn) {
            case RIGHT -> "Rotate Right";
            case LEFT -> "Rotate Left";
            case HALF -> "Rotate by Half";
            case F5 -> "Begin with f5";
            case HORIZONTAL -> "Mirror Left to Right";
            case VERTICAL -> "Mirror Top to Bottom";
            case DIAGONAL -> "Mirror in a1–h8";
            case ANTI_DIAGONAL -> "Mirror in h1–a8";
        };
    }
}
