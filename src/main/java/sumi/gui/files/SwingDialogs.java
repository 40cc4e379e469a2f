package sumi.gui.files;

import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import sumi.engine.Version;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;

/** The dialogs on the screen. The file choosers start in the folder that was last used. */
public final class SwingDialogs implements Dialogs {
    private final Component parent;
    private File folder = new File("").getAbsoluteFile();

    public SwingDialogs(Component parent) {
        this.parent = parent;
    }

    @Override
    public Optional<Path> fileToOpen() {
        JFileChooser chooser = new JFileChooser(folder);
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Optional.of(rememberFolder(chooser.getSelectedFile().toPath()))
                : Optional.empty();
    }

    @Override
    public Optional<Path> fileToSave(GameFormat suggested) {
        return SaveDialog.askForGame(parent, folder, suggested).map(this::rememberFolder);
    }

    @Override
    public Optional<Path> pictureToSave() {
        return SaveDialog.askForPicture(parent, folder).map(this::rememberFolder);
    }

    @Override
    public void tell(String notice) {
        JOptionPane.showMessageDialog(parent, notice, Version.NAME, JOptionPane.INFORMATION_MESSAGE);
    }

    @Override
    public Optional<ParsedGame> chooseGame(GameList games) {
        return GameChooser.choose(parent, games);
    }

    @Override
    public UnsavedGame askAboutUnsavedGame() {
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
        return switch (answer) {
            case JOptionPane.YES_OPTION -> UnsavedGame.SAVE;
            case JOptionPane.NO_OPTION -> UnsavedGame.DISCARD;
            default -> UnsavedGame.KEEP;
        };
    }

    private Path rememberFolder(Path file) {
        folder = Objects.requireNonNullElse(file.toFile().getParentFile(), folder);
        return file;
    }
}
