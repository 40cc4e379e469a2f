package sumi.gui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.parts.BoardView;
import sumi.gui.parts.Controls;

/** A dialog that sets up a position. */
final class PositionEditor {
    private final BoardView board = new BoardView(420, this::click);
    private final JComboBox<Color> toMove = new JComboBox<>(Color.values());
    private Position position = Position.START;

    private PositionEditor() {}

    /** Empty if the user cancels. */
    static Optional<Position> edit(Component parent, Position start) {
        PositionEditor editor = new PositionEditor();
        editor.set(start);
        return Controls.askOk(parent, "Edit Position", editor.panel())
                ? Optional.of(editor.position)
                : Optional.empty();
    }

    /** Takes a square from empty to black, from black to white, and from white to empty. */
    static Position cycle(Position position, Move square) {
        long bit = square.bit();
        long black = position.discs(Color.BLACK);
        long white = position.discs(Color.WHITE);
        return Position.of(black ^ (bit & ~white), white ^ (bit & (black | white)), position.toMove());
    }

    private JPanel panel() {
        toMove.addActionListener(_ -> {
            if (toMove.getSelectedItem() != position.toMove()) {
                set(position.withTurnPassed());
            }
        });
        JPanel tools = new JPanel();
        tools.add(new JLabel("To move:"));
        tools.add(toMove);
        tools.add(preset("Clear", Position.of(0, 0, Color.BLACK)));
        tools.add(preset("Usual Start", Position.START));
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(new JLabel("Click a square for black, white or empty.", SwingConstants.CENTER), BorderLayout.NORTH);
        panel.add(board);
        panel.add(tools, BorderLayout.SOUTH);
        return panel;
    }

    private JButton preset(String label, Position preset) {
        JButton button = new JButton(label);
        button.addActionListener(_ -> set(preset));
        return button;
    }

    private void click(Move square) {
        set(cycle(position, square));
    }

    private void set(Position next) {
        position = next;
        toMove.setSelectedItem(next.toMove());
        board.display(BoardView.Scene.of(next));
    }
}
