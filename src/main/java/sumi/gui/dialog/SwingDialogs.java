package sumi.gui.dialog;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import javax.swing.filechooser.FileNameExtensionFilter;
import sumi.engine.Version;
import sumi.game.GameInfo;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.render.Faults;

/** The dialogs on the screen. The file choosers start in the folder that was last used. */
public final class SwingDialogs implements Dialogs {
    private final Window parent;
    private final Settings settings;

    public SwingDialogs(Window parent, Settings settings) {
        this.parent = parent;
        this.settings = settings;
    }

    @Override
    public Optional<Path> fileToOpen() {
        JFileChooser chooser = chooser();
        return chooser.showOpenDialog(owner()) == JFileChooser.APPROVE_OPTION
                ? Optional.of(rememberFolder(chooser.getSelectedFile().toPath()))
                : Optional.empty();
    }

    @Override
    public List<Path> sourcesOfGames() {
        JFileChooser chooser = chooser();
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setMultiSelectionEnabled(true);
        chooser.setDialogTitle("Files and Folders of Games");
        return chooser.showDialog(owner(), "Choose") == JFileChooser.APPROVE_OPTION
                ? Stream.of(chooser.getSelectedFiles())
                        .map(file -> rememberFolder(file.toPath()))
                        .toList()
                : List.of();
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
        choose(Version.NAME, Controls.message(notice), JOptionPane.INFORMATION_MESSAGE, 0, "OK");
    }

    public void report(Throwable fault) {
        choose(Version.NAME, Controls.message(Faults.describe(fault)), JOptionPane.ERROR_MESSAGE, 0, "OK");
    }

    @Override
    public boolean acceptsLoss(String loss) {
        JComponent warning = Controls.message("Take care: " + GameInfo.oneLine(loss) + ".");
        return choose("Save", warning, JOptionPane.WARNING_MESSAGE, 1, "Write Anyway", "Cancel") == 0;
    }

    @Override
    public Optional<FileRecord<ParsedGame>> chooseGame(ListedGames games) {
        return GameChooser.choose(this, games);
    }

    @Override
    public UnsavedGame askAboutUnsavedGame() {
        JComponent question = Controls.message("This game has not been saved.");
        return switch (choose("Unsaved Game", question, JOptionPane.QUESTION_MESSAGE, 0, "Save", "Discard", "Cancel")) {
            case 0 -> UnsavedGame.SAVE;
            case 1 -> UnsavedGame.DISCARD;
            default -> UnsavedGame.KEEP;
        };
    }

    @Override
    public boolean ask(String title, JComponent form, String button) {
        return choose(title, form, JOptionPane.PLAIN_MESSAGE, 0, button, "Cancel") == 0;
    }

    @Override
    public Runnable open(String title, JComponent content, BooleanSupplier mayClose, Runnable onClosed) {
        JFrame frame = new JFrame(title);
        frame.setIconImages(parent.getIconImages());
        frame.add(Layouts.padded(content, Layouts.GAP + 4));
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.getRootPane()
                .registerKeyboardAction(
                        _ -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                Controls.firstField(content).ifPresent(Component::requestFocusInWindow);
            }

            @Override
            public void windowClosing(WindowEvent event) {
                if (mayClose.getAsBoolean()) {
                    frame.dispose();
                }
            }

            @Override
            public void windowClosed(WindowEvent event) {
                onClosed.run();
            }
        });
        Controls.letTabReach(content);
        frame.pack();
        frame.setMinimumSize(new Dimension(frame.getWidth() * 3 / 4, frame.getHeight() * 3 / 4));
        frame.setLocationRelativeTo(parent);
        frame.setVisible(true);
        return frame::dispose;
    }

    @Override
    public void raiseMainWindow() {
        parent.toFront();
    }

    /** A name with none of the kinds' extensions gets that of the kind selected. */
    private Optional<Path> askWhereToSave(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = chooser();
        chooser.setAcceptAllFileFilterUsed(false);
        kinds.forEach(chooser::addChoosableFileFilter);
        while (chooser.showSaveDialog(owner()) == JFileChooser.APPROVE_OPTION) {
            Path path = chooser.getSelectedFile().toPath();
            if (kinds.stream().noneMatch(kind -> kind.accept(chooser.getSelectedFile()))) {
                path = Path.of(path + "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0]);
            }
            String question = "There is a file " + path.getFileName() + " already.";
            if (!Files.exists(path) || ask("Save", Controls.message(question), "Save to It")) {
                return Optional.of(rememberFolder(path));
            }
        }
        return Optional.empty();
    }

    /** The index of the button that was pressed, or -1. Typing goes to the form's first field, if it has one. */
    private int choose(String title, JComponent form, int kind, int byDefault, String... buttons) {
        JOptionPane pane = new JOptionPane(form, kind, JOptionPane.DEFAULT_OPTION, null, buttons, buttons[byDefault]) {
            private static final long serialVersionUID = 1L;

            @Override
            public void selectInitialValue() {
                super.selectInitialValue();
                Controls.firstField(form).ifPresent(Component::requestFocusInWindow);
            }
        };
        Controls.letTabReach(form);
        JDialog dialog = pane.createDialog(owner(), title);
        dialog.setVisible(true);
        dialog.dispose();
        return pane.getValue() instanceof String pressed ? List.of(buttons).indexOf(pressed) : -1;
    }

    /** A question from a second window must not come up behind it. */
    private Window owner() {
        return Objects.requireNonNullElse(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow(), parent);
    }

    private JFileChooser chooser() {
        Path folder = settings.get(Setting.FOLDER).orElse(Path.of("").toAbsolutePath());
        return Layouts.sized(new JFileChooser(folder.toFile()), 680, 440);
    }

    private Path rememberFolder(Path file) {
        settings.set(Setting.FOLDER, Optional.ofNullable(file.toAbsolutePath().getParent()));
        return file;
    }
}
