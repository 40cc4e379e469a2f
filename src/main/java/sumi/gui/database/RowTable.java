package sumi.gui.database;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import sumi.gui.parts.Controls;

/** A read-only table of records, in which a click on a row acts on it. Cells are plain text, never HTML. */
final class RowTable<T> {
    private final List<ColumnSpec<T>> columns;
    private final JTable table;
    private final JScrollPane pane;
    private List<T> rows = List.of();

    /** @param width relative to the others */
    record ColumnSpec<T>(String title, int width, boolean isNumber, Function<T, String> text) {}

    RowTable(List<ColumnSpec<T>> columns, int clicks, Consumer<T> action, Function<T, String> tip) {
        this.columns = columns;
        table = Controls.table(columns.stream().map(ColumnSpec::title).toList());
        pane = new JScrollPane(table);
        for (int index = 0; index < columns.size(); index++) {
            TableColumn column = table.getColumnModel().getColumn(index);
            column.setPreferredWidth(UIScale.scale(columns.get(index).width()));
            column.setCellRenderer(renderer(columns.get(index).isNumber(), tip));
        }
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int row = table.rowAtPoint(event.getPoint());
                if (row >= 0 && event.getClickCount() == clicks) {
                    action.accept(rows.get(row));
                }
            }
        });
    }

    JComponent component() {
        return pane;
    }

    void show(List<T> newRows) {
        rows = newRows;
        Controls.fill(
                table,
                rows.stream()
                        .map(row -> columns.stream()
                                .map(column -> column.text().apply(row))
                                .toList()));
    }

    void scrollToTop() {
        pane.getVerticalScrollBar().setValue(0);
    }

    private TableCellRenderer renderer(boolean isNumber, Function<T, String> tip) {
        DefaultTableCellRenderer cell = new DefaultTableCellRenderer();
        cell.putClientProperty("html.disable", true);
        cell.setHorizontalAlignment(isNumber ? SwingConstants.RIGHT : SwingConstants.LEFT);
        return (owner, value, selected, focused, row, column) -> {
            cell.setToolTipText(tip.apply(rows.get(row)));
            return cell.getTableCellRendererComponent(owner, value, selected, focused, row, column);
        };
    }
}
