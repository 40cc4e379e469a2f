package sumi.gui.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Container;
import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Move;
import sumi.board.Position;
import sumi.database.Libraries;
import sumi.game.GameCursor;
import sumi.game.format.GameReader;
import sumi.search.Line;

final class DatabasePanelTest {
    private final List<Move> played = new ArrayList<>();
    private final List<GameCursor> opened = new ArrayList<>();

    @Test
    @Timeout(120)
    void showsMovesBesideScoresAndOpensAGame(@TempDir Path folder) throws InterruptedException {
        Libraries.add(folder.resolve("db"), Libraries.club());
        DatabasePanel panel = onWindow(() -> new DatabasePanel(folder.resolve("db"), played::add, opened::add));
        List<JTable> tables = parts(panel.component(), JTable.class).toList();
        JTable moves = tables.getFirst();
        JTable games = tables.getLast();
        Position position = GameReader.parse("e6").position();

        EventQueue.invokeLater(() -> panel.show(position, List.of(line("d6", 1.5)), List.of(line("f4", -0.25))));
        awaitRows(games, 4);
        assertThat(onWindow(() -> cells(moves))).containsExactly("f4|3|50%||-0.25", "f6|1|0%||", "d6|0||+1.50|");
        assertThat(onWindow(() -> ((JComponent) games.prepareRenderer(games.getCellRenderer(3, 1), 3, 1))
                        .getClientProperty(BasicHTML.propertyKey)))
                .as("a name that starts with <html> stays text")
                .isNull();

        EventQueue.invokeLater(() -> parts(panel.component(), JTextField.class)
                .findFirst()
                .orElseThrow()
                .setText("100%"));
        awaitRows(games, 1);
        click(moves, 1);
        click(games, 2);
        assertThat(played).containsExactly(Move.parse("f6"));
        assertThat(opened).singleElement().satisfies(cursor -> {
            assertThat(cursor.position()).isEqualTo(position);
            assertThat(cursor.line().transcript()).isEqualTo("e6f6");
        });
    }

    private static Line line(String move, double score) {
        return new Line(score, 1, 100, false, List.of(Move.parse(move)));
    }

    private static void awaitRows(JTable table, int rows) throws InterruptedException {
        while (onWindow(table::getRowCount) != rows) {
            Thread.sleep(10);
        }
    }

    private static void click(JTable table, int clicks) {
        MouseEvent event = new MouseEvent(table, MouseEvent.MOUSE_CLICKED, 0, 0, 1, 1, clicks, false);
        CompletableFuture.runAsync(() -> table.dispatchEvent(event), EventQueue::invokeLater)
                .join();
    }

    private static List<String> cells(JTable table) {
        return IntStream.range(0, table.getRowCount())
                .mapToObj(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(column -> (String) table.getValueAt(row, column))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private static <T> Stream<T> parts(Container whole, Class<T> kind) {
        return kind.isInstance(whole)
                ? Stream.of(kind.cast(whole))
                : Stream.of(whole.getComponents()).flatMap(part -> parts((Container) part, kind));
    }

    private static <T> T onWindow(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }
}
