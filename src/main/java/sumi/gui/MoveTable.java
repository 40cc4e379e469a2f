package sumi.gui;

import java.awt.Component;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;

/** The move list. The selected row is the position that is shown, and a click goes to another. */
final class MoveTable {
    private final GameController controller;
    private final MoveRows rows;
    private final JTable table;
    private final JScrollPane pane;
    private int revealed;

    private MoveTable(GameController controller) {
        this.controller = controller;
        rows = new MoveRows(controller);
        table = new JTable(rows);
        pane = new JScrollPane(table);
    }

    static JComponent of(GameController controller) {
        return new MoveTable(controller).build();
    }

    private JComponent build() {
        DefaultTableCellRenderer centred = new ReviewedCell();
        centred.setHorizontalAlignment(SwingConstants.CENTER);
        table.setDefaultRenderer(Object.class, centred);
        Theme.style(table);
        table.getTableHeader().setResizingAllowed(false);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int ply = table.rowAtPoint(event.getPoint());
                if (ply >= 0) {
                    controller.goTo(ply);
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                // A drag has moved the selection, but not the board.
                refresh();
            }
        });
        controller.onChange(this::refresh);
        return pane;
    }

    private void refresh() {
        int ply = controller.cursor().ply();
        rows.fireTableDataChanged();
        table.setRowSelectionInterval(ply, ply);
        // Only after a move, or every new score would undo the user's scrolling.
        if (ply != revealed) {
            revealed = ply;
            pane.validate();
            table.scrollRectToVisible(table.getCellRect(ply, 0, true).union(table.getCellRect(ply + 1, 0, true)));
        }
    }

    /** A mistake's row is red, and the deciding move's is also bold. */
    @SuppressWarnings("serial")
    private final class ReviewedCell extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            boolean deciding = rows.isDeciding(row);
            setForeground(deciding || rows.isMistake(row) ? Theme.ALARM : null);
            super.getTableCellRendererComponent(owner, value, selected, focused, row, column);
            setFont(owner.getFont().deriveFont(deciding ? Font.BOLD : Font.PLAIN));
            return this;
        }
    }
}
