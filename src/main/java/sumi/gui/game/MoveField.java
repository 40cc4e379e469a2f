package sumi.gui.game;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JTextField;
import sumi.game.format.GameReader;
import sumi.gui.control.GameController;
import sumi.gui.files.FileActions;
import sumi.gui.parts.Controls;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.render.Faults;
import sumi.session.TypedGame;

/** The field in which moves are typed. Enter plays them, and a refused text stays to be mended. */
public final class MoveField {
    private MoveField() {}

    public static JTextField of(GameController controller, FileActions files) {
        JTextField field = Controls.field("Type moves: f5 d6 c3", 0);
        Controls.onEdit(field, () -> field.putClientProperty(FlatClientProperties.OUTLINE, null));
        field.addActionListener(_ -> {
            try {
                enter(field.getText().strip(), controller, files);
                field.setText("");
            } catch (BadInputException fault) {
                field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
                controller.tell(Faults.describe(fault));
            }
        });
        return field;
    }

    private static void enter(String text, GameController controller, FileActions files) {
        if (text.isEmpty()) {
            return;
        }
        if (TypedGame.continuesGame(controller.session(), text)) {
            controller.type(text);
        } else {
            // Read here too, so that a text which is no game is refused in the field.
            var _ = GameReader.written(text);
            files.open(() -> Input.of(text));
        }
    }
}
