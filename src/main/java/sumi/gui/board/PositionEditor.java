package sumi.gui.board;

import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;

/** A dialog that sets up a position. */
public final class PositionEditor {
    private final BoardView board = new BoardView(420, this::click);
    private final Choice<Color> toMove = new Choice<>("To move", List.of(Color.values()), side -> side + " to move");
    private Position position = Position.START;

    private PositionEditor() {}

    /** Empty if the user cancels. */
    public static Optional<Position> edit(Dialogs dialogs, Position start) {
        PositionEditor editor = new PositionEditor();
        editor.set(start);
        return dialogs.ask("Edit Position", editor.panel(), "Set Up") ? Optional.of(editor.position) : Optional.empty();
    }

    /** Takes a square from empty to black, from black to white, and from white to empty. */
    static Position cycle(Position position, Move square) {
        long bit = square.bit();
        long black = position.discs(Color.BLACK);
        long white = position.discs(Color.WHITE);
        return Position.of(black ^ (bit & ~white), white ^ (bit & (black | white)), position.toMove());
    }

    private JPanel panel() {
        toMove.onChoice(side -> set(side == position.toMove() ? position : position.withTurnPassed()));
        return Layouts.column(
                Controls.quiet("Click a square for black, white or empty."),
                board,
                Layouts.grid(
                        3,
                        toMove,
                        Controls.button("Clear", () -> set(Position.of(0, 0, Color.BLACK))),
                        Controls.button("Usual Start", () -> set(Position.START))));
    }

    private void click(Move square) {
        set(cycle(position, square));
    }

    private void set(Position next) {
        position = next;
        toMove.follow(next.toMove());
        board.display(Scene.of(next));
    }
}
