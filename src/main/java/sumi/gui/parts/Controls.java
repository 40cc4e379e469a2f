package sumi.gui.parts;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.table.DefaultTableModel;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Swing's controls and dialogs as all the window's parts use them. */
public final class Controls {
    private Controls() {}

    /** With the focus, a button would take Space and the arrows from the window's shortcuts. */
    public static JButton button(String label, Runnable action) {
        JButton button = new JButton(label);
        button.setFocusable(false);
        button.addActionListener(_ -> action.run());
        return button;
    }

    /** A list of rows to click on, to be {@linkplain #fill filled}. It takes no focus either. */
    public static JTable table(List<String> titles) {
        JTable table = new JTable(new DefaultTableModel(titles.toArray(), 0));
        table.setDefaultEditor(Object.class, null);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFocusable(false);
        table.setFillsViewportHeight(true);
        table.setRowHeight(UIScale.scale(22));
        table.setBackground(Theme.PANEL);
        table.getTableHeader().setReorderingAllowed(false);
        return table;
    }

    public static void fill(JTable table, Stream<List<String>> rows) {
        DefaultTableModel model = (DefaultTableModel) table.getModel();
        model.setRowCount(0);
        rows.forEach(row -> model.addRow(row.toArray()));
    }

    public static void onEdit(JTextComponent field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent change) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent change) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent change) {}
        });
    }

    /** Shows a form, and returns whether the user pressed OK. */
    public static boolean askOk(Component parent, String title, Object... fields) {
        return JOptionPane.showConfirmDialog(
                        parent, fields, title, JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE)
                == JOptionPane.OK_OPTION;
    }

    public static boolean askYes(Component parent, String title, String question) {
        return JOptionPane.showConfirmDialog(parent, question, title, JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    /** Asks for a file to open, starting at this one or, with null, in the home folder. */
    public static Optional<Path> askFile(Component parent, @Nullable File start) {
        JFileChooser chooser = new JFileChooser(start);
        boolean chosen = chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION;
        return chosen ? Optional.of(chooser.getSelectedFile().toPath()) : Optional.empty();
    }
}
