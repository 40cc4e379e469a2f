package sumi.gui;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;

import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JOptionPane;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import sumi.game.format.GameFormat;
import sumi.gui.Desk.Activity;

/** Everything that the menus and buttons do, with its shortcut. */
final class Commands {
    private final Desk desk;
    private final Documents documents;
    private final Window window;
    private final HostedEngine sumi;

    /** Ctrl, or Command on a Mac. */
    private final int ctrl;

    Commands(Desk desk, Documents documents, Window window, HostedEngine sumi) {
        this.desk = desk;
        this.documents = documents;
        this.window = window;
        this.sumi = sumi;
        ctrl = window.getToolkit().getMenuShortcutKeyMaskEx();
    }

    JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar();
        bar.add(fileMenu());
        bar.add(editMenu());
        bar.add(gameMenu());
        bar.add(analysisMenu());
        return bar;
    }

    Action newGame() {
        return action("New Game", KeyEvent.VK_N, ctrl, documents::newGame);
    }

    Action undo() {
        return when(() -> desk.sheet().canGoBack(), action("Undo", KeyEvent.VK_Z, ctrl, desk::undo));
    }

    Action redo() {
        return when(() -> desk.sheet().canGoForward(), action("Redo", KeyEvent.VK_Y, ctrl, desk::redo));
    }

    Action scores() {
        Action toggle = action("Scores", KeyEvent.VK_S, 0, () -> desk.setShowsScores(!desk.showsScores()));
        return selectedWhen(desk::showsScores, toggle);
    }

    Action review() {
        return when(() -> desk.activity() != Activity.REVIEWING, action("Review", KeyEvent.VK_R, ctrl, desk::review));
    }

    private JMenu fileMenu() {
        JMenu menu = menu("File");
        menu.add(newGame());
        menu.add(action("Open…", KeyEvent.VK_O, ctrl, documents::open));
        menu.add(action("Save", KeyEvent.VK_S, ctrl, documents::save));
        menu.add(action("Save As…", KeyEvent.VK_S, ctrl | SHIFT_DOWN_MASK, documents::saveAs));
        menu.addSeparator();
        menu.add(action(
                "Quit",
                KeyEvent.VK_Q,
                ctrl,
                () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING))));
        return menu;
    }

    private JMenu editMenu() {
        JMenu menu = menu("Edit");
        menu.add(undo());
        menu.add(redo());
        menu.addSeparator();
        for (GameFormat format : SaveDialog.FORMATS) {
            String label = "Copy " + SaveDialog.label(format);
            Runnable copy = () -> documents.copy(format);
            menu.add(
                    switch (format) {
                        case TRANSCRIPT -> action(label, KeyEvent.VK_C, ctrl, copy);
                        case OBF -> action(label, KeyEvent.VK_C, ctrl | SHIFT_DOWN_MASK, copy);
                        default -> action(label, copy);
                    });
        }
        menu.add(action("Paste", KeyEvent.VK_V, ctrl, documents::paste));
        menu.addSeparator();
        menu.add(action("Edit Position…", KeyEvent.VK_E, ctrl, documents::editPosition));
        return menu;
    }

    private JMenu gameMenu() {
        JMenu menu = menu("Game");
        int key = KeyEvent.VK_1;
        for (Players players : Players.values()) {
            Action choose = action(players.toString(), key++, ctrl, () -> desk.setPlayers(players));
            menu.add(new JRadioButtonMenuItem(selectedWhen(() -> desk.players() == players, choose)));
        }
        menu.addSeparator();
        menu.add(action("Higher Level", KeyEvent.VK_UP, ctrl, () -> desk.setLevel(desk.level() + 1)));
        menu.add(action("Lower Level", KeyEvent.VK_DOWN, ctrl, () -> desk.setLevel(desk.level() - 1)));
        menu.add(action("Use Another Engine…", this::chooseEngine));
        menu.addSeparator();
        menu.add(when(
                () -> desk.activity() != Activity.THINKING,
                action("Engine Move", KeyEvent.VK_SPACE, 0, desk::engineMove)));
        menu.add(when(() -> desk.activity() != Activity.WAITING, action("Stop", KeyEvent.VK_ESCAPE, 0, desk::pause)));
        return menu;
    }

    private JMenu analysisMenu() {
        JMenu menu = menu("Analysis");
        menu.add(new JCheckBoxMenuItem(scores()));
        menu.add(review());
        menu.addSeparator();
        menu.add(action("Start", KeyEvent.VK_HOME, 0, () -> desk.goTo(0)));
        menu.add(
                action("Back", KeyEvent.VK_LEFT, 0, () -> desk.goTo(desk.sheet().ply() - 1)));
        menu.add(action(
                "Forward", KeyEvent.VK_RIGHT, 0, () -> desk.goTo(desk.sheet().ply() + 1)));
        menu.add(action("End", KeyEvent.VK_END, 0, () -> desk.goTo(Integer.MAX_VALUE)));
        menu.add(when(() -> desk.sheet().hasOtherLine(), action("Other Line", KeyEvent.VK_L, ctrl, desk::swapLines)));
        return menu;
    }

    private void chooseEngine() {
        Object answer = JOptionPane.showInputDialog(
                window,
                "The command that starts an NBoard engine, or nothing for Sumi:",
                "Engine",
                JOptionPane.PLAIN_MESSAGE,
                null,
                null,
                desk.engine().equals(sumi) ? "" : desk.engine().command().line());
        if (answer instanceof String line) {
            desk.use(line.isBlank() ? sumi : HostedEngine.parse(line));
        }
    }

    private Action when(BooleanSupplier enabled, Action action) {
        desk.onChange(() -> action.setEnabled(enabled.getAsBoolean()));
        return action;
    }

    private Action selectedWhen(BooleanSupplier selected, Action action) {
        desk.onChange(() -> action.putValue(Action.SELECTED_KEY, selected.getAsBoolean()));
        return action;
    }

    private static JMenu menu(String title) {
        JMenu menu = new JMenu(title);
        menu.setMnemonic(title.charAt(0));
        return menu;
    }

    private static Action action(String label, int key, int modifiers, Runnable effect) {
        Action action = action(label, effect);
        action.putValue(Action.ACCELERATOR_KEY, KeyStroke.getKeyStroke(key, modifiers));
        return action;
    }

    @SuppressWarnings("serial")
    private static Action action(String label, Runnable effect) {
        return new AbstractAction(label) {
            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
            }
        };
    }
}
