package sumi.gui;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.io.BadInputException;
import sumi.io.Input;

/** Brings games into the window and out of it, and asks before an unsaved one is replaced. */
final class Documents {
    private final Desk desk;
    private final Component parent;
    private File folder = new File("").getAbsoluteFile();

    Documents(Desk desk, Component parent) {
        this.desk = desk;
        this.parent = parent;
    }

    void newGame() {
        if (mayDiscard()) {
            desk.newGame();
        }
    }

    void editPosition() {
        PositionEditor.edit(parent, desk.sheet().position())
                .map(Game::startingAt)
                .ifPresent(this::replace);
    }

    void open() {
        JFileChooser chooser = new JFileChooser(folder);
        if (chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION) {
            folder = chooser.getCurrentDirectory();
            Path path = chooser.getSelectedFile().toPath();
            read(() -> Input.open(path));
        }
    }

    void open(GameList games) {
        GameChooser.choose(parent, games).ifPresent(this::replace);
    }

    void save() {
        desk.sheet().file().ifPresentOrElse(this::saveTo, this::saveAs);
    }

    void saveAs() {
        SaveDialog.ask(parent, folder).ifPresent(this::saveTo);
    }

    void copy(GameFormat format) {
        clipboard().setContents(new StringSelection(desk.sheet().text(format)), null);
    }

    void paste() {
        Clipboard clipboard = clipboard();
        read(() -> {
            try {
                return Input.of((String) clipboard.getData(DataFlavor.stringFlavor));
            } catch (UnsupportedFlavorException | IOException e) {
                throw new BadInputException("the clipboard holds no text", e);
            }
        });
    }

    /** Offers to save the game if it needs that. False if the user would rather keep it. */
    boolean mayDiscard() {
        if (!desk.sheet().isUnsaved()) {
            return true;
        }
        String[] choices = {"Save", "Discard", "Cancel"};
        int answer = JOptionPane.showOptionDialog(
                parent,
                "This game has not been saved.",
                "Unsaved Game",
                JOptionPane.YES_NO_CANCEL_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                choices,
                choices[0]);
        if (answer == JOptionPane.YES_OPTION) {
            save();
            return !desk.sheet().isUnsaved();
        }
        return answer == JOptionPane.NO_OPTION;
    }

    /** Reading may be slow, so it has a thread of its own. A fault is thrown on the window's, which shows it. */
    private void read(Supplier<Input> source) {
        Thread.startVirtualThread(() -> {
            try {
                GameList games = GameList.read(source.get());
                EventQueue.invokeLater(() -> open(games));
            } catch (RuntimeException fault) {
                EventQueue.invokeLater(() -> {
                    throw fault;
                });
            }
        });
    }

    private void replace(Game game) {
        if (mayDiscard()) {
            desk.open(game);
        }
    }

    private void saveTo(Path path) {
        desk.save(GameFormat.ofFile(path).orElseThrow(), path);
        folder = Optional.ofNullable(path.toFile().getParentFile()).orElse(folder);
    }

    private Clipboard clipboard() {
        return parent.getToolkit().getSystemClipboard();
    }
}
