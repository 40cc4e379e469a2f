package sumi.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sumi.board.Color;
import sumi.board.Move;
import sumi.game.Clock;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.game.format.GameReader;
import sumi.gui.engine.MoveScore;
import sumi.gui.engine.OwnEngine;
import sumi.gui.parts.Theme;
import sumi.protocol.Sessions;
import sumi.search.Line;
import sumi.session.Mode;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The parts beside the board, without a screen. The user plays both sides, so the engine has nothing to say. */
final class GameViewsTest {
    private final AtomicLong now = new AtomicLong();
    private final Session session = new Session(Sessions.loader(), SearchSettings.DEFAULT, false, now::get);
    private final GameController controller =
            new GameController(session, new OwnEngine(session), _ -> {}, Duration.ZERO);

    @BeforeEach
    void openAGame() {
        controller.setMode(Mode.NONE);
        controller.open(GameTree.of(GameReader.parse("f5d6c3").withInfo(GameInfo.of("<html>Ann", "", "", ""))));
    }

    @AfterEach
    void close() {
        controller.close();
    }

    @Test
    void theMoveListFollowsTheGameAndAClickGoesToItsRow() {
        JTable table = all(JTable.class, MoveTable.of(controller)).getFirst();
        assertThat(moves(table)).containsExactly("start", "f5", "d6", "c3");
        assertThat(table.getSelectedRow()).isEqualTo(3);
        assertThat(table.editCellAt(1, 2)).isFalse();

        press(table, table.getCellRect(1, 2, true).getLocation());
        assertThat(controller.cursor().ply()).isEqualTo(1);
        controller.click(Move.parse("f4"));
        controller.setComment("Rare");
        assertThat(moves(table)).containsExactly("start", "f5", "f4 + *");
        assertThat(table.getSelectedRow()).isEqualTo(2);
    }

    @Test
    void aTypedCommentStaysWithItsMove() {
        JTextArea comment = all(JTextArea.class, NotesPanel.of(controller)).getLast();
        comment.append("The Tiger, ");
        assertThat(controller.cursor().comment()).isEqualTo("The Tiger,");
        assertThat(comment.getText()).isEqualTo("The Tiger, ");
        controller.goTo(2);
        assertThat(comment.getText()).isEmpty();
        controller.goTo(3);
        assertThat(comment.getText()).isEqualTo("The Tiger,");
    }

    @Test
    void eachContinuationHasAButtonThatFollowsIt() {
        JComponent notes = NotesPanel.of(controller);
        controller.goTo(1);
        controller.click(Move.parse("f6"));
        controller.goTo(1);
        List<JButton> buttons = all(JButton.class, notes).stream()
                .filter(button -> !button.getText().isEmpty())
                .toList();
        assertThat(buttons).map(JButton::getText).containsExactly("d6", "f6");
        buttons.getFirst().doClick(0);
        assertThat(controller.cursor().game().transcript()).isEqualTo("f5d6");
    }

    @Test
    void aClickOnTheGraphGoesToThatMove() {
        GraphView graph = new GraphView(controller);
        graph.setSize(400, 100);
        press(graph, new Point(250, 50));
        assertThat(controller.cursor().ply()).isEqualTo(2);
    }

    @Test
    void aPlayersNameIsShownAsTextAndAMissingOneAsTheColour() {
        JLabel black = PlayerBadge.labelled(controller, Color.BLACK);
        assertThat(black.getText()).isEqualTo("<html>Ann");
        assertThat(black.getClientProperty("html")).isNull();
        assertThat(PlayerBadge.labelled(controller, Color.WHITE).getText()).isEqualTo("White");
    }

    /** On Swing's thread, where the clock's timer runs. */
    @Test
    void aClockShowsOnlyInATimedGameAndTurnsRedNearItsEnd() {
        CompletableFuture.runAsync(this::runWhitesClockDown, EventQueue::invokeLater)
                .join();
    }

    @Test
    void anActionIsEnabledAsTheGameAllows() {
        Action back = new Actions(controller)
                .when(() -> controller.cursor().canGoBack(), Actions.action("Back", controller::undo));
        assertThat(back.isEnabled()).isTrue();
        controller.goTo(0);
        assertThat(back.isEnabled()).isFalse();
    }

    @Test
    void theBooksScoreIsPreferredToTheLatestOfTheSearch() {
        MoveScores scores = new MoveScores();
        scores.add(score("f5", 1, true));
        Stream.of(score("f5", 2, false), score("d3", 3, false), score("d3", 4, false))
                .forEach(scores::add);
        assertThat(scores.preferred()).containsExactlyInAnyOrder(score("f5", 1, true), score("d3", 4, false));
        assertThat(scores.searched()).map(Line::score).containsExactlyInAnyOrder(2.0, 4.0);
    }

    private void runWhitesClockDown() {
        JLabel face = ClockFace.of(controller, Color.WHITE);
        assertThat(face.isVisible()).isFalse();
        controller.setClock(Optional.of(new Clock(Duration.ofMinutes(1), Duration.ZERO)));
        assertThat(face.getText()).isEqualTo("1:00");
        assertThat(face.getForeground()).isEqualTo(Theme.ACCENT);
        now.addAndGet(Duration.ofMillis(45_500).toNanos());
        controller.click(Move.parse("d3"));
        assertThat(face.getText()).isEqualTo("0:15");
        assertThat(face.getForeground()).isEqualTo(Theme.ALARM);
    }

    private static MoveScore score(String move, double discs, boolean fromBook) {
        return new MoveScore(new Line(discs, 4, 100, false, List.of(Move.parse(move))), fromBook);
    }

    private static List<Object> moves(JTable table) {
        return IntStream.range(0, table.getRowCount())
                .mapToObj(row -> table.getValueAt(row, 2))
                .toList();
    }

    /** Swing's own listeners need a screen, so only ours hear of it. */
    private static void press(Component target, Point point) {
        MouseEvent event = new MouseEvent(target, MouseEvent.MOUSE_PRESSED, 0, 0, point.x, point.y, 1, false);
        Stream.of(target.getMouseListeners())
                .filter(listener -> listener.getClass().getName().startsWith("sumi."))
                .forEach(listener -> listener.mousePressed(event));
    }

    private static <T> List<T> all(Class<T> kind, Component part) {
        if (kind.isInstance(part)) {
            return List.of(kind.cast(part));
        }
        Component[] children = part instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.of(children).flatMap(child -> all(kind, child).stream()).toList();
    }
}
