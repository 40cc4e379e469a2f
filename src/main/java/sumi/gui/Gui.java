package sumi.gui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.protocol.Faults;
import sumi.protocol.Version;

/** Opens the window. */
public final class Gui {
    private static final Duration LEAST_MOVE_TIME = Duration.ofMillis(400);

    private Gui() {}

    /** Returns when the user has closed the window. */
    public static void run(GuiOptions options) throws InterruptedException {
        Optional<GameList> games = options.file().map(Input::open).map(GameList::read);
        requireDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        CompletableFuture.runAsync(() -> open(options, games, closed::countDown), EventQueue::invokeLater)
                .join();
        closed.await();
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

    private static void open(GuiOptions options, Optional<GameList> games, Runnable onClosed) {
        FlatDarkLaf.setup();
        UIManager.put("Table.selectionInactiveBackground", Look.FELT);
        UIManager.put("Table.selectionInactiveForeground", Look.WHITE_DISC);
        JFrame frame = new JFrame();
        // Any command may throw bad input, which ends up here.
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> EventQueue.invokeLater(() -> report(frame, fault)));
        Desk desk = new Desk(
                options.guest().orElse(options.sumi()), options.pace(), EventQueue::invokeLater, LEAST_MOVE_TIME);
        Documents documents = new Documents(desk, frame);
        Commands commands = new Commands(desk, documents, frame, options.sumi());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                games.ifPresent(documents::open);
            }

            @Override
            public void windowClosing(WindowEvent event) {
                if (documents.mayDiscard()) {
                    frame.dispose();
                    desk.close();
                    onClosed.run();
                }
            }
        });
        desk.onChange(() -> frame.setTitle(title(desk.sheet())));
        frame.setIconImage(icon());
        frame.setJMenuBar(commands.menuBar());
        frame.setContentPane(MainPanel.of(desk, commands));
        frame.setMinimumSize(UIScale.scale(new Dimension(640, 440)));
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        desk.newGame();
    }

    private static void report(JFrame frame, Throwable fault) {
        JOptionPane.showMessageDialog(frame, Faults.describe(fault), Version.NAME, JOptionPane.ERROR_MESSAGE);
    }

    private static String title(Scoresheet sheet) {
        return (sheet.isUnsaved() ? "*" : "")
                + sheet.file().map(path -> path.getFileName() + " – ").orElse("")
                + Version.NAME;
    }

    private static Image icon() {
        BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = Look.smooth(image.getGraphics());
        g.setColor(Look.FELT);
        g.fillRoundRect(0, 0, 128, 128, 32, 32);
        Look.dot(g, Look.WHITE_DISC, 78, 78, 72);
        Look.dot(g, Look.BLACK_DISC, 50, 50, 72);
        g.dispose();
        return image;
    }
}
