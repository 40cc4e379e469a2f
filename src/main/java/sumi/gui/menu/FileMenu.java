package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import sumi.gui.files.FileActions;
import sumi.gui.game.ScoresheetWindow;
import sumi.gui.practice.OpeningChoice;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.picture.BoardPicture.DiscNumbers;

/** Starting, opening and saving games. */
final class FileMenu {
    private FileMenu() {}

    static JMenu of(WindowContext work, Runnable quit) {
        FileActions files = work.files();
        Settings settings = work.controller().settings();
        JMenu menu = menu("File");
        menu.add(action("New Game", KeyEvent.VK_N, CTRL, files::newGame));
        menu.add(action(
                "New Game from an Opening…",
                KeyEvent.VK_N,
                CTRL | SHIFT,
                () -> OpeningChoice.ask(work.dialogs()).ifPresent(files::newGamesFrom)));
        menu.add(action(
                "Enter a Scoresheet…",
                KeyEvent.VK_I,
                CTRL,
                () -> scoresheet(work).openBlank()));
        menu.addSeparator();
        menu.add(action("Open…", KeyEvent.VK_O, CTRL, files::open));
        menu.add(recentFiles(files, settings));
        menu.add(action("Save", KeyEvent.VK_S, CTRL, files::save));
        menu.add(action("Save As…", KeyEvent.VK_S, CTRL | SHIFT, files::saveAs));
        menu.addSeparator();
        menu.add(action(
                "Export Position…",
                () -> files.savePicture(settings.get(Setting.NUMBERS) ? DiscNumbers.ON_DISCS : DiscNumbers.NONE)));
        menu.add(action("Export Scoresheet…", () -> files.savePicture(DiscNumbers.SCORESHEET)));
        menu.addSeparator();
        menu.add(action("Quit", KeyEvent.VK_Q, CTRL, quit));
        return menu;
    }

    static ScoresheetWindow scoresheet(WindowContext work) {
        return new ScoresheetWindow(work.controller(), work.files(), work.dialogs(), work.window());
    }

    private static JMenu recentFiles(FileActions files, Settings settings) {
        JMenu menu = new JMenu("Open Recent");
        Runnable fill = () -> {
            menu.removeAll();
            for (Path path : settings.get(Setting.RECENT_FILES)) {
                JMenuItem item = new JMenuItem();
                item.putClientProperty("html.disable", true);
                item.setAction(action(path.getFileName() + "  —  " + path.getParent(), () -> files.open(path)));
                menu.add(item);
            }
            menu.setEnabled(menu.getItemCount() > 0);
            menu.addSeparator();
            menu.add(action("Clear the List", () -> settings.set(Setting.RECENT_FILES, List.of())));
        };
        fill.run();
        settings.onChange(fill);
        return menu;
    }
}
