package sumi.gui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTError;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.desktop.QuitHandler;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import sumi.database.GameDatabase;
import sumi.engine.EngineLoader;
import sumi.engine.Version;
import sumi.game.format.GameList;
import sumi.gui.engine.GuestEngine;
import sumi.gui.engine.OwnEngine;
import sumi.gui.engine.WindowEngine;
import sumi.gui.files.SwingDialogs;
import sumi.gui.parts.Theme;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.picture.AwtSurface;
import sumi.render.Faults;
import sumi.session.Session;

/** Opens the window. */
public final class Gui {
    private static final Duration LEAST_MOVE_TIME = Duration.ofMillis(400);

    private Gui() {}

    /** Returns when the user has closed the window. */
    public static void run(GuiOptions options) throws InterruptedException {
        Optional<WindowEngine> guest = options.guest().map(command -> GuestEngine.parse(command, options.log()));
        Optional<GameList> games = options.file().map(Input::open).map(GameList::read);
        requireDisplay();
        try (Session session = new Session(EngineLoader.start(options.engine()), options.settings(), false)) {
            OwnEngine sumi = new OwnEngine(session);
            session.setOpenings(options.openings()::draw);
            session.beginNext();
            GameController controller =
                    new GameController(session, guest.orElse(sumi), EventQueue::invokeLater, LEAST_MOVE_TIME);
            CountDownLatch closed = new CountDownLatch(1);
            Runnable open = () -> open(controller, sumi, options, games, closed::countDown);
            CompletableFuture.runAsync(open, EventQueue::invokeLater).join();
            closed.await();
        }
    }

    private static void requireDisplay() {
        try {
            var _ = GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError e) {
            throw new BadInputException("there is no display for the window; plain 'sumi' plays in a terminal", e);
        } catch (UnsatisfiedLinkError e) {
            throw new BadInputException("the window needs a library that is missing: " + e.getMessage(), e);
        }
    }

    private static void open(
            GameController controller,
            OwnEngine sumi,
            GuiOptions options,
            Optional<GameList> games,
            Runnable onClosed) {
        FlatDarkLaf.setup();
        UIManager.put("Table.selectionInactiveBackground", Theme.FELT);
        UIManager.put("Table.selectionInactiveForeground", Theme.WHITE_DISC);
        JFrame frame = new JFrame();
        // Any command may throw bad input, which ends up here.
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> EventQueue.invokeLater(() -> report(frame, fault)));
        FileActions files = new FileActions(controller, new SwingDialogs(frame), EventQueue::invokeLater);
        WindowActions actions = new WindowActions(controller, files, frame, sumi, options.log());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        BooleanSupplier close = () -> {
            boolean mayClose = files.mayDiscard();
            if (mayClose) {
                frame.dispose();
                controller.close();
                onClosed.run();
            }
            return mayClose;
        };
        if (SystemInfo.isMacOS && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler(quitHandler(close));
        }
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                games.ifPresent(list -> files.open(list, options.file()));
            }

            @Override
            public void windowClosing(WindowEvent event) {
                var _ = close.getAsBoolean();
            }
        });
        controller.onChange(() -> frame.setTitle(title(files)));
        frame.setIconImage(icon());
        frame.setJMenuBar(actions.menuBar());
        frame.setContentPane(MainPanel.of(
                controller,
                actions,
                SideBar.of(controller, files, options.database().orElseGet(GameDatabase::defaultPath))));
        frame.setMinimumSize(UIScale.scale(new Dimension(760, 560)));
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        controller.playOn();
    }

    /** Quitting from macOS's application menu closes no window. The system waits for an answer, even if a save fails. */
    static QuitHandler quitHandler(BooleanSupplier close) {
        return (_, response) -> {
            boolean closed = false;
            try {
                closed = close.getAsBoolean();
            } finally {
                if (closed) {
                    response.performQuit();
                } else {
                    response.cancelQuit();
                }
            }
        };
    }

    private static void report(JFrame frame, Throwable fault) {
        JOptionPane.showMessageDialog(frame, Faults.describe(fault), Version.NAME, JOptionPane.ERROR_MESSAGE);
    }

    private static String title(FileActions files) {
        return (files.isUnsaved() ? "*" : "")
                + files.file().map(path -> path.getFileName() + " – ").orElse("")
                + Version.NAME;
    }

    private static Image icon() {
        BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = AwtSurface.smooth(image.getGraphics());
        g.setColor(Theme.FELT);
        g.fillRoundRect(0, 0, 128, 128, 32, 32);
        Theme.dot(g, Theme.WHITE_DISC, 78, 78, 72);
        Theme.dot(g, Theme.BLACK_DISC, 50, 50, 72);
        g.dispose();
        return image;
    }
}
