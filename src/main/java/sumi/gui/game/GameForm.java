package sumi.gui.game;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sumi.game.GameCursor;
import sumi.game.format.GameField;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.io.BadInputException;
import sumi.render.Faults;

/** The fields at the top of a scoresheet: the players, the event, the date and the result. */
public final class GameForm {
    private final Map<GameField, JTextField> fields = new EnumMap<>(GameField.class);

    GameForm(GameCursor game) {
        for (GameField field : GameField.values()) {
            String hint = switch (field) {
                case DATE -> "2024-05-06, or today";
                case RESULT -> "Black's discs first: 33-31";
                default -> "";
            };
            fields.put(field, Controls.field(hint, 16));
            field(field).getAccessibleContext().setAccessibleName(title(field));
            field(field).setText(field.of(game));
        }
    }

    /** Edits those of the game in the window. A bad date or result is asked for again. */
    public static void edit(Dialogs dialogs, GameController controller) {
        GameForm form = new GameForm(controller.cursor());
        JComponent content = form.component();
        JComponent fault = null;
        while (dialogs.ask("Players and Event", Layouts.column(null, content, fault), "OK")) {
            try {
                controller.annotate(form::applyTo);
                return;
            } catch (BadInputException e) {
                fault = Controls.message(Faults.describe(e));
            }
        }
    }

    JComponent component() {
        return Layouts.grid(
                1,
                Layouts.grid(2, titled(GameField.BLACK), titled(GameField.WHITE)),
                titled(GameField.EVENT),
                Layouts.grid(2, titled(GameField.DATE), titled(GameField.RESULT)));
    }

    JTextField field(GameField field) {
        return Objects.requireNonNull(fields.get(field));
    }

    /** Refuses a bad date or result. */
    GameCursor applyTo(GameCursor game) {
        GameCursor filled = game;
        for (GameField field : GameField.values()) {
            filled = field.set(filled, field(field).getText());
        }
        return filled;
    }

    private JComponent titled(GameField field) {
        return Layouts.titled(title(field), field(field));
    }

    private static String title(GameField field) {
        return field.name().charAt(0) + field.toString().substring(1);
    }
}
