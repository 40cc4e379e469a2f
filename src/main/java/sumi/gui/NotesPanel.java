package sumi.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import sumi.board.Move;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Theme;

/** Under the move list: the review's verdict, the moves that the game has from here, and the comment. */
final class NotesPanel {
    private final GameController controller;
    private final JTextArea verdict = new JTextArea(2, 0);
    private final JPanel continuations = new JPanel(new FlowLayout(FlowLayout.LEADING, UIScale.scale(4), 0));
    private final JLabel where = new JLabel();
    private final JTextArea comment = new JTextArea(3, 0);
    private List<Move> offered = List.of();
    private boolean refreshing;

    private NotesPanel(GameController controller) {
        this.controller = controller;
    }

    static JComponent of(GameController controller) {
        return new NotesPanel(controller).build();
    }

    private JComponent build() {
        verdict.setEditable(false);
        verdict.setFocusable(false);
        verdict.setOpaque(false);
        continuations.add(where);
        continuations.setPreferredSize(UIScale.scale(new Dimension(0, 26)));
        comment.setLineWrap(true);
        comment.setWrapStyleWord(true);
        Controls.onEdit(comment, () -> {
            if (!refreshing) {
                controller.setComment(comment.getText());
            }
        });
        JLabel title = new JLabel("Comment");
        title.setForeground(Theme.QUIET);
        JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(4)));
        panel.add(verdict, BorderLayout.NORTH);
        panel.add(continuations);
        panel.add(title, BorderLayout.EAST);
        panel.add(new JScrollPane(comment), BorderLayout.SOUTH);
        controller.onChange(this::refresh);
        return panel;
    }

    private void refresh() {
        GameCursor cursor = controller.cursor();
        verdict.setText(ReviewText.of(controller.reviewResults(), cursor));
        where.setText((cursor.isInVariation() ? "Variation" : "Main line") + (cursor.canGoForward() ? ", next:" : ""));
        if (!cursor.continuations().equals(offered)) {
            offer(cursor.continuations());
        }
        // The stored comment is trimmed, which must not take the space that the user has just typed.
        if (!GameTree.asComment(comment.getText()).equals(cursor.comment())) {
            refreshing = true;
            comment.setText(cursor.comment());
            comment.setCaretPosition(0);
            refreshing = false;
        }
    }

    private void offer(List<Move> moves) {
        offered = moves;
        continuations.removeAll();
        continuations.add(where);
        for (Move move : moves) {
            JButton button = Controls.button(
                    move.toString(), () -> controller.goTo(controller.cursor().play(move)));
            button.putClientProperty("JComponent.minimumWidth", 0);
            button.setMargin(UIScale.scale(new Insets(1, 5, 1, 5)));
            continuations.add(button);
        }
        continuations.revalidate();
        continuations.repaint();
    }
}
