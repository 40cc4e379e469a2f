package sumi.gui.database;

import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.database.GameFilter;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.io.BadInputException;

/** The fields that choose a player, an event and years. */
final class FilterFields {
    private static final List<String> COLORS = List.of("Either colour", "As Black", "As White");

    private final JTextField player = Controls.field("Player", 10);
    private final JComboBox<String> color = new JComboBox<>(COLORS.toArray(String[]::new));
    private final JTextField event = Controls.field("Event", 10);
    private final JTextField since = Controls.field("Since", 4);
    private final JTextField until = Controls.field("Until", 4);
    private final JComponent panel;

    FilterFields(Runnable onChange) {
        for (JTextField field : List.of(player, event, since, until)) {
            Controls.onEdit(field, onChange);
            field.addActionListener(_ -> Controls.leaveField(field));
        }
        color.addActionListener(_ -> onChange.run());
        color.setFocusable(false);
        panel = Layouts.grid(
                1, Layouts.row(null, player, color), Layouts.row(null, event, Layouts.grid(2, since, until)));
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
}
