package sumi.gui;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import sumi.game.format.GameFormat;

/** Asks where to save a game. */
final class SaveDialog {
    /** GGF leads, because it keeps the most. */
    static final List<GameFormat> FORMATS =
            List.of(GameFormat.GGF, GameFormat.SGF, GameFormat.PGN, GameFormat.TRANSCRIPT, GameFormat.OBF);

    private SaveDialog() {}

    static String label(GameFormat format) {
        return switch (format) {
            case TRANSCRIPT -> "Transcript";
            case OBF -> "Position (OBF)";
            default -> format.name();
        };
    }

    /** A path whose extension names a format; empty if the user cancels. */
    static Optional<Path> ask(Component parent, File folder) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setAcceptAllFileFilterUsed(false);
        for (GameFormat format : FORMATS) {
            String extension =
                    format == GameFormat.TRANSCRIPT ? "txt" : format.name().toLowerCase(Locale.ROOT);
            chooser.addChoosableFileFilter(new FileNameExtensionFilter(label(format), extension));
        }
        while (chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION) {
            Path path = chooser.getSelectedFile().toPath();
            if (GameFormat.ofFile(path).isEmpty()) {
                path = Path.of(path + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
            }
            if (!Files.exists(path) || mayReplace(parent, path)) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    private static boolean mayReplace(Component parent, Path path) {
        String question = "Replace " + path.getFileName() + " and every game in it?";
        return JOptionPane.showConfirmDialog(parent, question, "Save", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }
}
