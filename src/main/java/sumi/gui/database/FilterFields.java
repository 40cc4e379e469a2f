package sumi.gui.database;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.database.GameFilter;
import sumi.gui.parts.Controls;
import sumi.io.BadInputException;

/** The fields that choose a player, an event and years. */
final class FilterFields {
    private static final List<String> COLORS = List.of("Either colour", "As Black", "As White");

    private final JTextField player = field("Player", 10);
    private final JComboBox<String> color = new JComboBox<>(COLORS.toArray(String[]::new));
    private final JTextField event = field("Event", 10);
    private final JTextField since = field("Since", 4);
    private final JTextField until = field("Until", 4);
    private final JPanel panel = new JPanel(new GridLayout(2, 1, 0, UIScale.scale(DatabasePanel.GAP)));

    FilterFields(Runnable onChange) {

        for (JTextField field : List.of(player, event, since, until)) {
            Controls.onEdit(field, onChange);
            // Enter gives the arrow keys back to the game.
            field.addActionListener(_ -> panel.requestFocusInWindow());
        }
        color.addActionListener(_ -> onChange.run());
        color.setFocusable(false);
        JPanel years = new JPanel(new GridLayout(1, 2, UIScale.scale(DatabasePanel.GAP), 0));
        years.add(since);
        years.add(until);
        panel.add(DatabasePanel.row(player, color));
        panel.add(DatabasePanel.row(event, years));
    }

    JComponent component() {
        return panel;
    }

    /** Refuses a year that is no number. */
    GameFilter filter() {
        boolean hasSide = color.getSelectedIndex() > 0 && !player.getText().isBlank();
        Color side = color.getSelectedIndex() == 1 ? Color.BLACK : Color.WHITE;
        return new GameFilter(player.getText(), hasSide ? side : null, event.getText(), year(since), year(until));
    }

    private static @Nullable Integer year(JTextField field) {
        String text = field.getText().strip();
        if (!text.matches("\\d{0,4}")) {
            throw new BadInputException("'" + text + "' is not a year");
        }
        return text.isEmpty() ? null : Integer.valueOf(text);
    }

    private static JTextField field(String hint, int columns) {
        JTextField field = new JTextField(columns);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        field.getAccessibleContext().setAccessibleName(hint);
        return field;
    }
}
