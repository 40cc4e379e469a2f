package sumi.gui;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.swing.JFrame;
import sumi.engine.EngineLoader;
import sumi.game.BrokenGame;
import sumi.gui.control.GameController;
import sumi.gui.database.CurrentDatabase;
import sumi.gui.dialog.ListedGames;
import sumi.gui.dialog.SwingDialogs;
import sumi.gui.engine.GuestEngine;
import sumi.gui.engine.OwnEngine;
import sumi.gui.engine.WindowEngine;
import sumi.gui.files.FileActions;
import sumi.gui.menu.WindowContext;
import sumi.gui.practice.Drills;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.practice.drill.DrillHistory;
import sumi.session.Session;

/** Opens the window. */
public final class Gui {
    private static final Duration LEAST_MOVE_TIME = Duration.ofMillis(400);

    private Gui() {}

    /** Returns when the user has closed the window. */
    public static void run(GuiOptions options) throws InterruptedException {
        Optional<WindowEngine> guest = options.guest().map(command -> GuestEngine.parse(command, options.log()));
        Consumer<FileActions> openFile = options.file().map(Gui::read).orElse(_ -> {});
        requireDisplay();
        Settings settings = new Settings(Settings.usersFile());
        try (Session session = new Session(EngineLoader.start(options.engine()), options.settings(), false)) {
            OwnEngine sumi = new OwnEngine(session);
            session.setOpenings(options.openings()::draw);
            session.beginNext();
            GameController controller =
                    new GameController(session, guest.orElse(sumi), settings, EventQueue::invokeLater, LEAST_MOVE_TIME);
            CountDownLatch closed = new CountDownLatch(1);
            FileActions files = CompletableFuture.supplyAsync(
                            () -> open(controller, sumi, options, closed::countDown), EventQueue::invokeLater)
                    .join();
            EventQueue.invokeLater(options.file().isPresent() ? () -> openFile.accept(files) : controller::playOn);
            closed.await();
        }
    }

    /** A file that cannot be read ends the run before there is a window, unless it is a game to repair. */
    private static Consumer<FileActions> read(Path file) {
        try {
            ListedGames games = ListedGames.read(Input.open(file));
            return files -> files.open(games, Optional.of(file));
        } catch (BadInputException fault) {
            if (BrokenGame.behind(fault).isEmpty()) {
                throw fault;
            }
            return files -> files.refuse(fault);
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

    private static FileActions open(GameController controller, OwnEngine sumi, GuiOptions options, Runnable onClosed) {
        Settings settings = controller.settings();
        settings.get(Setting.THEME).install();
        JFrame frame = new JFrame();
        SwingDialogs dialogs = new SwingDialogs(frame, settings);
        // Any command may throw bad input, which ends up here.
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> EventQueue.invokeLater(() -> dialogs.report(fault)));
        Executor window = EventQueue::invokeLater;
        FileActions files = new FileActions(controller, dialogs, window);
        CurrentDatabase database = new CurrentDatabase(settings, options.database());
        Drills drills = new Drills(controller, dialogs, DrillHistory.usersFile(), window);
        WindowContext work =
                new WindowContext(controller, files, dialogs, sumi, database, drills, window, options.log());
        new MainWindow(frame, work, onClosed).show();
        return files;
    }
}
