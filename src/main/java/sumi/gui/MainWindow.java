package sumi.gui;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.desktop.QuitHandler;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.TransferHandler;
import javax.swing.WindowConstants;
import sumi.engine.Version;
import sumi.gui.files.FileActions;
import sumi.gui.menu.WindowContext;
import sumi.gui.parts.Controls;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;

/** The frame round the window's content: its title, its place on the screen, dropped files, and closing. */
final class MainWindow {
    private static final Dimension USUAL_SIZE = new Dimension(1360, 820);
    private static final Dimension LEAST_SIZE = new Dimension(1120, 620);

    private final JFrame frame;
    private final WindowContext work;
    private final Settings settings;
    private final Runnable onClosed;
    private Rectangle usualBounds;

    MainWindow(JFrame frame, WindowContext work, Runnable onClosed) {
        this.frame = frame;
        this.work = work;
        this.onClosed = onClosed;
        settings = work.controller().settings();
        usualBounds = settings.get(Setting.BOUNDS)
                .flatMap(MainWindow::onAScreen)
                .orElseGet(() -> centred(UIScale.scale(USUAL_SIZE)));
    }

    void show() {
        MainPanel content = new MainPanel(work, () -> close(_ -> {}));
        frame.setContentPane(content);
        frame.setJMenuBar(content.menus());
        frame.setIconImage(icon());
        frame.setTransferHandler(fileDrop());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                Controls.leaveField(content);
            }

            // On a scaled screen, X11 leaves a line of pixels where another window was.
            @Override
            public void windowActivated(WindowEvent event) {
                frame.repaint();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                close(_ -> {});
            }
        });
        frame.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                noteBounds();
            }
        });
        if (SystemInfo.isMacOS && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler(quitHandler(this::close));
        }
        work.controller().onChange(() -> frame.setTitle(title(work.files())));
        Dimension least = centred(UIScale.scale(LEAST_SIZE)).getSize();
        frame.setMinimumSize(least);
        frame.setBounds(usualBounds);
        frame.setExtendedState(settings.get(Setting.MAXIMIZED) ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
        frame.setVisible(true);
    }

    /** Quitting from macOS's application menu closes no window. The system waits for an answer, even if a save fails. */
    static QuitHandler quitHandler(Consumer<Consumer<Boolean>> close) {
        return (_, response) -> close.accept(closed -> {
            if (closed) {
                response.performQuit();
            } else {
                response.cancelQuit();
            }
        });
    }

    private void close(Consumer<Boolean> then) {
        work.files().askToDiscard(mayClose -> {
            if (mayClose) {
                noteBounds();
                settings.set(Setting.BOUNDS, Optional.of(usualBounds));
                settings.set(Setting.MAXIMIZED, isMaximized());
                Stream.of(Window.getWindows()).forEach(Window::dispose);
                work.controller().close();
                settings.close();
                onClosed.run();
            }
            then.accept(mayClose);
        });
    }

    private void noteBounds() {
        if (!isMaximized()) {
            usualBounds = frame.getBounds();
        }
    }

    private boolean isMaximized() {
        return (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
    }

    @SuppressWarnings("serial")
    private TransferHandler fileDrop() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            }

            @Override
            public boolean importData(TransferSupport drop) {
                try {
                    if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                            && !files.isEmpty()
                            && files.getFirst() instanceof File file) {
                        work.files().open(file.toPath());
                        return true;
                    }
                    return false;
                } catch (UnsupportedFlavorException | IOException _) {
                    return false;
                }
            }
        };
    }

    /** The part that lies on one of today's screens, unless that is less than half. */
    private static Optional<Rectangle> onAScreen(Rectangle bounds) {
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(screen -> screen.getDefaultConfiguration().getBounds().intersection(bounds))
                .filter(part -> !part.isEmpty() && 2L * part.width * part.height >= (long) bounds.width * bounds.height)
                .findFirst();
    }

    /** No larger than the screen. */
    private static Rectangle centred(Dimension size) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Point corner =
                new Point((int) screen.getCenterX() - size.width / 2, (int) screen.getCenterY() - size.height / 2);
        return new Rectangle(corner, size).intersection(screen);
    }

    private static String title(FileActions files) {
        return (files.isUnsaved() ? "*" : "")
                + files.file().map(path -> path.getFileName() + " – ").orElse("")
                + Version.NAME;
    }

    private static Image icon() {
        BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
        AwtSurface surface = new AwtSurface(AwtSurface.smooth(image.getGraphics()));
        surface.rectangle(BoardPainter.FELT, 0, 0, 128, 128, 16);
        surface.oval(BoardPainter.WHITE_DISC, 78, 78, 72, 72);
        surface.oval(BoardPainter.BLACK_DISC, 50, 50, 72, 72);
        surface.graphics().dispose();
        return image;
    }
}
