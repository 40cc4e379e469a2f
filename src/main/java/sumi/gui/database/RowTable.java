package sumi.gui.database;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import sumi.gui.parts.Layouts;

/** A read-only table of records, in which a click on a row acts on it. Cells are plain text, never HTML. */
final class RowTable<T> {
    private final List<ColumnSpec<T>> columns;
    private final DefaultTableModel model;
    private final JTable table;
    private final JScrollPane pane;
    private List<T> rows = List.of();

    /** @param width relative to the others */
    record ColumnSpec<T>(String title, int width, boolean isNumber, Function<T, String> text) {}

    RowTable(List<ColumnSpec<T>> columns, int clicks, Consumer<T> action, Function<T, String> tip) {
        this.columns = columns;
        model = new DefaultTableModel(columns.stream().map(ColumnSpec::title).toArray(), 0);
        table = new JTable(model);
        table.setDefaultEditor(Object.class, null);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFocusable(false);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        pane = Layouts.scrolled(table);
        for (int index = 0; index < columns.size(); index++) {
            TableColumn column = table.getColumnModel().getColumn(index);
            column.setPreferredWidth(UIScale.scale(columns.get(index).width()));
            column.setHeaderRenderer(heading(columns.get(index).isNumber()));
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
        model.setRowCount(0);
        rows.forEach(row -> model.addRow(
                columns.stream().map(column -> column.text().apply(row)).toArray()));
    }

    void scrollToTop() {
        pane.getVerticalScrollBar().setValue(0);
    }

    /** The theme's own, set to the side of its column's cells. */
    private TableCellRenderer heading(boolean isNumber) {
        return (owner, value, selected, focused, row, column) -> {
            JLabel title = (JLabel) table.getTableHeader()
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(owner, value, selected, focused, row, column);
            title.setHorizontalAlignment(isNumber ? SwingConstants.RIGHT : SwingConstants.LEFT);
            return title;
        };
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
