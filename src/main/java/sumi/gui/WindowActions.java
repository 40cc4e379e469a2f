package sumi.gui;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static sumi.gui.Actions.action;
import static sumi.gui.Actions.menu;

import java.awt.Window;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.List;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JOptionPane;
import javax.swing.JRadioButtonMenuItem;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.gui.GameController.Activity;
import sumi.gui.engine.GuestEngine;
import sumi.gui.engine.OwnEngine;
import sumi.gui.practice.DrillWindow;
import sumi.gui.practice.OpeningChoice;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.LogFile;
import sumi.picture.BoardPicture;
import sumi.render.Numbers;
import sumi.session.Mode;

/** The menu bar, and what its File, Edit and Game menus do. */
final class WindowActions {
    private final GameController controller;
    private final FileActions files;
    private final Window window;
    private final OwnEngine sumi;
    private final LogFile guestLog;
    private final Actions actions;
    private final StudyActions study;
    private final int ctrl = Actions.ctrl();

    WindowActions(GameController controller, FileActions files, Window window, OwnEngine sumi, LogFile guestLog) {
        this.controller = controller;
        this.files = files;
        this.window = window;
        this.sumi = sumi;
        this.guestLog = guestLog;
        actions = new Actions(controller);
        study = new StudyActions(controller, window);
    }

    JMenuBar menuBar() {
        JMenuBar bar = Actions.menuBar();
        bar.add(fileMenu());
        bar.add(editMenu());
        bar.add(gameMenu());
        bar.add(study.analysisMenu());
        bar.add(study.variationsMenu());
        bar.add(study.boardMenu());
        return bar;
    }

    Action newGame() {
        return action("New Game", KeyEvent.VK_N, ctrl, files::newGame);
    }

    Action undo() {
        return actions.when(
                () -> controller.cursor().canGoBack(), action("Undo", KeyEvent.VK_Z, ctrl, controller::undo));
    }

    Action redo() {
        return actions.when(
                () -> controller.cursor().canGoForward(), action("Redo", KeyEvent.VK_Y, ctrl, controller::redo));
    }

    StudyActions study() {
        return study;
    }

    private JMenu fileMenu() {
        JMenu menu = menu("File");
        menu.add(newGame());
        menu.add(action("New Game from an Opening…", KeyEvent.VK_N, ctrl | SHIFT_DOWN_MASK, this::newGameFromOpening));
        menu.add(action("Open…", KeyEvent.VK_O, ctrl, files::open));
        menu.add(action("Save", KeyEvent.VK_S, ctrl, files::save));
        menu.add(action("Save As…", KeyEvent.VK_S, ctrl | SHIFT_DOWN_MASK, files::saveAs));
        menu.addSeparator();
        menu.add(action(
                "Export Position…",
                () -> files.savePicture(
                        controller.showsNumbers()
                                ? BoardPicture.DiscNumbers.ON_DISCS
                                : BoardPicture.DiscNumbers.NONE)));
        menu.add(action("Export Scoresheet…", () -> files.savePicture(BoardPicture.DiscNumbers.SCORESHEET)));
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
        for (GameFormat format : GameFormat.WITH_EXTENSION) {
            String label = "Copy " + format.label();
            Runnable copy = () -> clipboard().setContents(new StringSelection(files.text(format)), null);
            menu.add(
                    switch (format) {
                        case TRANSCRIPT -> action(label, KeyEvent.VK_C, ctrl, copy);
                        case OBF -> action(label, KeyEvent.VK_C, ctrl | SHIFT_DOWN_MASK, copy);
                        default -> action(label, copy);
                    });
        }
        menu.add(action("Paste", KeyEvent.VK_V, ctrl, this::paste));
        menu.addSeparator();
        menu.add(action("Edit Position…", KeyEvent.VK_E, ctrl, this::editPosition));
        return menu;
    }

    private JMenu gameMenu() {
        JMenu menu = menu("Game");
        int key = KeyEvent.VK_1;
        for (ModeChoice choice : ModeChoice.ALL) {
            Action choose = action(choice.label(), key++, ctrl, () -> controller.setMode(choice.mode()));
            menu.add(new JRadioButtonMenuItem(
                    actions.selectedWhen(() -> controller.session().mode() == choice.mode(), choose)));
        }
        menu.addSeparator();
        menu.add(action("Higher Level", KeyEvent.VK_UP, ctrl, () -> controller.setLevel(controller.level() + 1)));
        menu.add(action("Lower Level", KeyEvent.VK_DOWN, ctrl, () -> controller.setLevel(controller.level() - 1)));
        menu.add(mistakesMenu());
        menu.add(action("Clocks…", KeyEvent.VK_T, ctrl, () -> ClockFace.ask(window, controller)));
        menu.add(action("Use Another Engine…", this::chooseEngine));
        menu.addSeparator();
        menu.add(actions.when(
                () -> controller.activity() != Activity.THINKING,
                action("Engine Move", KeyEvent.VK_SPACE, 0, controller::engineMove)));
        menu.add(actions.when(
                () -> controller.activity() != Activity.WAITING,
                action("Stop", KeyEvent.VK_ESCAPE, 0, controller::pause)));
        menu.addSeparator();
        menu.add(action("Drill…", KeyEvent.VK_D, ctrl, this::drill));
        return menu;
    }

    private JMenu mistakesMenu() {
        JMenu menu = new JMenu("Sumi's Mistakes");
        for (int discs : List.of(0, 1, 2, 4)) {
            Action choose = action(discs == 0 ? "None" : Numbers.counted(discs, "Disc") + " a Move", () -> {
                sumi.setMistakes(discs);
                controller.changed();
            });
            menu.add(new JRadioButtonMenuItem(actions.selectedWhen(() -> sumi.mistakes() == discs, choose)));
        }
        return menu;
    }

    private void newGameFromOpening() {
        OpeningChoice.ask(window).ifPresent(source -> {
            controller.session().setOpenings(source::draw);
            files.newGame();
        });
    }

    private void drill() {
        Color user = controller.session().mode() == Mode.BLACK ? Color.WHITE : Color.BLACK;
        DrillWindow.open(
                window,
                controller.session().engineOptions(),
                controller.cursor().tree().mainLine(),
                user);
    }

    private void paste() {
        Clipboard clipboard = clipboard();
        files.open(() -> {
            try {
                return Input.of((String) clipboard.getData(DataFlavor.stringFlavor));
            } catch (UnsupportedFlavorException | IOException e) {
                throw new BadInputException("the clipboard holds no text", e);
            }
        });
    }

    private Clipboard clipboard() {
        return window.getToolkit().getSystemClipboard();
    }

    private void editPosition() {
        PositionEditor.edit(window, controller.cursor().position())
                .map(Game::startingAt)
                .ifPresent(files::replaceGame);
    }

    private void chooseEngine() {
        Object answer = JOptionPane.showInputDialog(
                window,
                "The command that starts an NBoard engine, or nothing for Sumi:",
                "Engine",
                JOptionPane.PLAIN_MESSAGE,
                null,
                null,
                controller.engine() instanceof GuestEngine guest ? guest.commandLine() : "");
        if (answer instanceof String line) {
            controller.use(line.isBlank() ? sumi : GuestEngine.parse(line, guestLog));
        }
    }
}
