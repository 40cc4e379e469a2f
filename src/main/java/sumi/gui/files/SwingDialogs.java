package sumi.gui.files;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import sumi.engine.Version;
import sumi.game.GameInfo;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.parts.Controls;

/** The dialogs on the screen. The file choosers start in the folder that was last used. */
public final class SwingDialogs implements Dialogs {
    private final Component parent;
    private File folder = new File("").getAbsoluteFile();

    public SwingDialogs(Component parent) {
        this.parent = parent;
    }

    @Override
    public Optional<Path> fileToOpen() {
        return Controls.askFile(parent, folder).map(this::rememberFolder);
    }

    @Override
    public Optional<Path> fileToSave(GameFormat suggested) {
        return askWhereToSave(Stream.concat(Stream.of(suggested), GameFormat.WITH_EXTENSION.stream())
                .distinct()
                .map(format -> new FileNameExtensionFilter(format.label(), format.extension()))
                .toList());
    }

    @Override
    public Optional<Path> pictureToSave() {
        return askWhereToSave(
                List.of(new FileNameExtensionFilter("PNG", "png"), new FileNameExtensionFilter("SVG", "svg")));
    }

    @Override
    public void tell(String notice) {
        JOptionPane.showMessageDialog(parent, notice, Version.NAME, JOptionPane.INFORMATION_MESSAGE);
    }

    @Override
    public boolean acceptsLoss(String loss) {

        // The text starts with our own words, so that Swing takes no file's name for HTML.
        String warning = "Take care: " + GameInfo.oneLine(loss) + ".";
        return choose("Save", warning, JOptionPane.WARNING_MESSAGE, 1, "Write Anyway", "Cancel") == 0;
    }

    @Override
    public Optional<FileRecord<ParsedGame>> chooseGame(GameList games) {
        return GameChooser.choose(parent, games);
    }

    @Override
    public UnsavedGame askAboutUnsavedGame() {
        String question = "This game has not been saved.";
        return switch (choose("Unsaved Game", question, JOptionPane.QUESTION_MESSAGE, 0, "Save", "Discard", "Cancel")) {
            case 0 -> UnsavedGame.SAVE;
            case 1 -> UnsavedGame.DISCARD;
            default -> UnsavedGame.KEEP;
        };
    }

    /** A name with none of the kinds' extensions gets that of the kind selected. */
    private Optional<Path> askWhereToSave(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setAcceptAllFileFilterUsed(false);
        kinds.forEach(chooser::addChoosableFileFilter);
        while (chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION) {
            Path path = chooser.getSelectedFile().toPath();
            if (kinds.stream().noneMatch(kind -> kind.accept(chooser.getSelectedFile()))) {
                path = Path.of(path + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
            }
            String question = "There is a file " + path.getFileName() + " already. Save to it?";
            if (!Files.exists(path) || Controls.askYes(parent, "Save", question)) {
                return Optional.of(rememberFolder(path));
            }
        }
        return Optional.empty();
    }

    /** The index of the button that was pressed, or -1 if the dialog was closed. */
    private int choose(String title, String text, int kind, int byDefault, String... buttons) {
        return JOptionPane.showOptionDialog(
                parent, text, title, JOptionPane.DEFAULT_OPTION, kind, null, buttons, buttons[byDefault]);
    }

    private Path rememberFolder(Path file) {
        folder = Objects.requireNonNullElse(file.toFile().getParentFile(), folder);
        return file;
    }
}
