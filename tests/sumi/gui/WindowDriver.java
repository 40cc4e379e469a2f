package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import sumi.board.Move;
import sumi.engine.BookOptions;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.game.GameCursor;
import sumi.gui.board.BoardView;
import sumi.gui.board.Scene;
import sumi.gui.control.GameController;
import sumi.gui.control.StatusLine;
import sumi.gui.database.CurrentDatabase;
import sumi.gui.engine.OwnEngine;
import sumi.gui.files.FileActions;
import sumi.gui.menu.WindowContext;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Span;
import sumi.gui.practice.Drills;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.io.LogFile;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The whole window without a screen, used as a person would: by menus, fields, buttons and the mouse. */
final class WindowDriver implements AutoCloseable {
    final ScriptedDialogs user = new ScriptedDialogs();
    final AtomicLong now = new AtomicLong();
    final Settings settings;
    final GameController controller;
    final FileActions files;
    final MainPanel panel;

    private final Session session;
    private final Queue<RuntimeException> faults = new ConcurrentLinkedQueue<>();

    /** Its settings, its database and its drill results are in this folder. */
    WindowDriver(Path folder, BookOptions book) {
        settings = new Settings(folder.resolve("window.properties"));
        EngineLoader loader = EngineLoader.start(new EngineOptions(1, 4, null, 0, book));
        session = new Session(loader, SearchSettings.DEFAULT, false, now::get);
        Executor window = task -> EventQueue.invokeLater(() -> {
            try {
                task.run();
            } catch (RuntimeException fault) {
                faults.add(fault);
            }
        });
        OwnEngine sumi = new OwnEngine(session);
        controller = new GameController(session, sumi, settings, window, Duration.ZERO);
        files = new FileActions(controller, user, window);
        CurrentDatabase database = new CurrentDatabase(settings, Optional.of(folder.resolve("games.db")));
        Drills drills = new Drills(controller, user, folder.resolve("drills.txt"), window);
        WindowContext work = new WindowContext(
                controller, files, user, sumi, database, drills, window, LogFile.open(Optional.empty()));
        panel = get(() -> {
            settings.get(Setting.THEME).install();
            return new MainPanel(work, () -> {});
        });
        run(() -> panel.setSize(1280, 680));
    }

    static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    static void run(Runnable work) {
        CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
    }

    void await(BooleanSupplier done) throws InterruptedException {
        while (!get(done::getAsBoolean)) {
            assertThat(faults).isEmpty();
            Thread.sleep(10);
        }
    }

    void awaitText(String view, String text) throws InterruptedException {
        await(() -> words(view).contains(text));
    }

    GameCursor cursor() {
        return get(controller::cursor);
    }

    String status() {
        return get(() -> StatusLine.of(controller));
    }

    Scene scene() {
        return get(() -> board().scene());
    }

    void menu(String label) {
        run(() -> {
            Action action = panel.menus().named(label);
            assertThat(action.isEnabled()).as(label).isTrue();
            action.actionPerformed(new ActionEvent(panel, 0, label));
        });
    }

    void fill(String field, String text) {
        run(() -> named(JTextComponent.class, field).setText(text));
    }

    void type(String moves) {
        fill("Type moves: f5 d6 c3", moves);
        run(() -> named(JTextField.class, "Type moves: f5 d6 c3").postActionEvent());
    }

    void press(String button) {
        run(() -> named(JButton.class, button).doClick(0));
    }

    void choose(String list, String item) {
        run(() -> {
            JComboBox<?> choice = named(JComboBox.class, list);
            choice.setSelectedItem(item);
            assertThat(choice.getSelectedItem()).isEqualTo(item);
        });
    }

    /** On the board of the window that was opened last. */
    void clickSquare(Move square) {
        run(() -> {
            BoardView board = board();
            Point point = IntStream.range(0, 400)
                    .mapToObj(
                            index -> new Point(index % 20 * board.getWidth() / 20, index / 20 * board.getHeight() / 20))
                    .filter(found -> board.squareAt(found).equals(Optional.of(square)))
                    .findFirst()
                    .orElseThrow();
            mouse(board, MouseEvent.MOUSE_PRESSED, point, 1);
        });
    }

    void click(String view, String text) {
        run(() -> mouseOn(view, text, MouseEvent.MOUSE_PRESSED));
    }

    void pointAt(String view, String text) {
        run(() -> mouseOn(view, text, MouseEvent.MOUSE_MOVED));
    }

    String text(String view) {
        return get(() -> words(view));
    }

    /** Painting must not fail, whatever is shown. */
    BufferedImage picture() {
        return get(() -> {
            BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
            laidOut().forEach(window -> window.paint(image.getGraphics()));
            return image;
        });
    }

    /** The rest is for the window's thread. */
    BoardView board() {
        return named(BoardView.class, "Board");
    }

    String words(String view) {
        return named(SheetView.class, view).spans().stream()
                .map(span -> span.text().strip())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    <T extends Component> T named(Class<T> kind, String name) {
        return laidOut().stream()
                .flatMap(window -> parts(window, kind))
                .filter(part -> name.equals(part.getAccessibleContext().getAccessibleName()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no " + name));
    }

    static <T> Stream<T> parts(Component whole, Class<T> kind) {
        return kind.isInstance(whole)
                ? Stream.of(kind.cast(whole))
                : children(whole).flatMap(part -> parts(part, kind));
    }

    /** Swing's own listeners need a screen, so only ours hear of it. */
    static void mouse(Component target, int kind, Point point, int clicks) {
        MouseEvent event = new MouseEvent(target, kind, 0, 0, point.x, point.y, clicks, false, MouseEvent.BUTTON1);
        for (MouseListener listener : target.getMouseListeners()) {
            if (listener.getClass().getName().startsWith("sumi.") && listener instanceof MouseAdapter ours) {
                switch (kind) {
                    case MouseEvent.MOUSE_PRESSED -> ours.mousePressed(event);
                    case MouseEvent.MOUSE_CLICKED -> ours.mouseClicked(event);
                    case MouseEvent.MOUSE_MOVED -> ours.mouseMoved(event);
                    default -> ours.mouseExited(event);
                }
            }
        }
    }

    @Override
    public void close() {
        run(() -> {
            List.copyOf(user.windows.values()).forEach(Runnable::run);
            controller.close();
        });
        settings.close();
        assertThat(faults).isEmpty();
    }

    private void mouseOn(String name, String text, int kind) {
        SheetView view = named(SheetView.class, name);
        Span span = view.spans().stream()
                .filter(found -> found.text().strip().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not in " + words(name)));
        mouse(view, kind, view.centreOf(span), 1);
    }

    /** The windows, the last opened first. */
    private List<JComponent> laidOut() {
        List<JComponent> windows = new ArrayList<>(List.of(panel));
        windows.addAll(user.windows.keySet());
        // Twice, since text that wraps knows its height only once it has a width.
        windows.forEach(WindowDriver::layOut);
        windows.forEach(WindowDriver::layOut);
        return windows.reversed();
    }

    private static void layOut(Component part) {
        part.invalidate();
        part.doLayout();
        children(part).forEach(WindowDriver::layOut);
    }

    private static Stream<Component> children(Component part) {
        return part instanceof Container parts ? Stream.of(parts.getComponents()) : Stream.empty();
    }
}
