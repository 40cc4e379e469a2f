package sumi.gui.files;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import sumi.game.format.GameFormat;

/** Asks where to save a game or a picture. */
public final class SaveDialog {
    public static final List<GameFormat> FORMATS =
            List.of(GameFormat.GGF, GameFormat.SGF, GameFormat.PGN, GameFormat.TRANSCRIPT, GameFormat.OBF);

    private SaveDialog() {}

    public static String label(GameFormat format) {
        return switch (format) {
            case TRANSCRIPT -> "Transcript";
            case OBF -> "Position (OBF)";
            default -> format.name();
        };
    }

    /** A path whose extension names a format; empty if the user cancels. */
    static Optional<Path> askForGame(Component parent, File folder, GameFormat suggested) {
        return ask(
                parent,
                folder,
                Stream.concat(Stream.of(suggested), FORMATS.stream())
                        .distinct()
                        .map(format -> new FileNameExtensionFilter(
                                label(format),
                                format == GameFormat.TRANSCRIPT
                                        ? "txt"
                                        : format.name().toLowerCase(Locale.ROOT)))
                        .toList());
    }

    static Optional<Path> askForPicture(Component parent, File folder) {
        return ask(
                parent,
                folder,
                List.of(new FileNameExtensionFilter("PNG", "png"), new FileNameExtensionFilter("SVG", "svg")));
    }

    /** A name with none of the kinds' extensions gets that of the kind selected. */
    private static Optional<Path> ask(Component parent, File folder, List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setAcceptAllFileFilterUsed(false);
        kinds.forEach(chooser::addChoosableFileFilter);
        while (chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION) {
            Path path = chooser.getSelectedFile().toPath();
            if (kinds.stream().noneMatch(kind -> kind.accept(chooser.getSelectedFile()))) {
                path = Path.of(path + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
            }
            if (!Files.exists(path) || mayReplace(parent, path)) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    private static boolean mayReplace(Component parent, Path path) {
        String question = "Replace " + path.getFileName() + " and all that is in it?";
        return JOptionPane.showConfirmDialog(parent, question, "Save", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }
}
