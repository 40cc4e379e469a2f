package sumi.gui.game;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import sumi.book.OpeningNames;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.gui.control.GameController;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Glyph;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;

/** The game's card: its event, the move list, and the comment on the position that is shown. */
public final class GamePanel {
    private final GameController controller;
    private final JTextArea comment = Controls.area("Comment", 2);
    private boolean refreshing;

    private GamePanel(GameController controller) {
        this.controller = controller;
    }

    public static JComponent of(GameController controller, Action editDetails, JPopupMenu moveMenu) {
        GamePanel panel = new GamePanel(controller);
        SheetView heading = new SheetView("Event");
        controller.onChange(() -> heading.display(panel::writeHeading));
        JComponent edit = Layouts.column(Controls.tool(editDetails, Glyph.EDIT), Layouts.line(0), null);
        return Layouts.card(Layouts.column(
                Layouts.row(null, heading, edit), MoveTree.of(controller, moveMenu), panel.commentField()));
    }

    private void writeHeading(Sheet sheet) {
        GameCursor cursor = controller.cursor();
        GameInfo info = cursor.line().info();
        sheet.paragraph(info.event().isEmpty() ? "Game" : info.event(), Type.STRONG, 0, _ -> {});
        String details = Stream.of(
                        info.date(),
                        OpeningNames.latest(cursor.line().positions()).orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        sheet.paragraph(details.isEmpty() ? " " : details, Type.SMALL, 0, row -> row.ink(Ink.QUIET));
    }

    private JComponent commentField() {
        Controls.onEdit(comment, () -> {
            if (!refreshing) {
                controller.annotate(cursor -> cursor.withComment(comment.getText()));
            }
        });
        controller.onChange(this::refreshComment);
        return Layouts.titled("Comment", new JScrollPane(comment));
    }

    private void refreshComment() {
        // The stored comment is trimmed, which must not take the space that the user has just typed.
        if (!GameTree.asComment(comment.getText()).equals(controller.cursor().comment())) {
            refreshing = true;
            comment.setText(controller.cursor().comment());
            comment.setCaretPosition(0);
            refreshing = false;
        }
    }
}
