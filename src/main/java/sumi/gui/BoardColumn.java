package sumi.gui;

import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sumi.board.Color;
import sumi.game.GameCursor;
import sumi.gui.analysis.LineWords;
import sumi.gui.board.BoardOverlay;
import sumi.gui.board.BoardView;
import sumi.gui.board.Scene;
import sumi.gui.control.GameController;
import sumi.gui.game.GameForm;
import sumi.gui.game.PlayerCard;
import sumi.gui.menu.Menus;
import sumi.gui.menu.WindowContext;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Glyph;
import sumi.gui.parts.Layouts;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;

/** The board, with the players above it and the step buttons, the typed moves and the overlays under it. */
final class BoardColumn {
    private static final Map<BoardOverlay, Setting<Boolean>> OVERLAYS = Map.of(
            BoardOverlay.MOBILITY, Setting.MOBILITY,
            BoardOverlay.STABLE_DISCS, Setting.STABLE_DISCS,
            BoardOverlay.PARITY, Setting.PARITY);

    private BoardColumn() {}

    static BoardView board(GameController controller) {
        BoardView board = new BoardView(0, controller::click);
        board.addMouseWheelListener(wheel -> {
            if (wheel.getWheelRotation() != 0 && !controller.session().clocks().followsGameRecord()) {
                controller.step(wheel.getWheelRotation());
            }
        });
        controller.onChange(() -> board.display(scene(controller)));
        return board;
    }

    static JComponent of(WindowContext work, Menus menus, BoardView board, JTextField typedMoves) {
        GameController controller = work.controller();
        Runnable editNames = () -> GameForm.edit(work.dialogs(), controller);
        JComponent players = Layouts.grid(
                2,
                PlayerCard.of(controller, Color.BLACK, editNames),
                PlayerCard.of(controller, Color.WHITE, editNames));
        JComponent steps = Layouts.line(
                4,
                step(menus, "Start", Glyph.START),
                step(menus, "Back", Glyph.BACK),
                step(menus, "Forward", Glyph.FORWARD),
                step(menus, "End", Glyph.END),
                Controls.tool(menus.named("Undo"), Glyph.UNDO));
        JComponent overlays = Layouts.line(
                2,
                Controls.tool(menus.named("Move Numbers"), Glyph.NUMBERS),
                Controls.tool(menus.named("Mobility"), Glyph.MOBILITY),
                Controls.tool(menus.named("Stable Discs"), Glyph.STABLE),
                Controls.tool(menus.named("Parity"), Glyph.PARITY));
        return Layouts.column(players, board, Layouts.row(steps, typedMoves, overlays));
    }

    private static JComponent step(Menus menus, String label, Glyph glyph) {
        AbstractButton button = Controls.button(menus.named(label), glyph);
        button.setHideActionText(true);
        return Layouts.sized(button, 38, 30);
    }

    private static Scene scene(GameController controller) {
        GameCursor cursor = controller.cursor();
        Settings settings = controller.settings();
        long best = controller
                .reviewResults()
                .verdictAt(cursor)
                .filter(verdict -> verdict.isChosen()
                        && (verdict.loss() == 0 || !verdict.best().equals(verdict.move())))
                .map(verdict -> verdict.best().bit())
                .orElse(0L);
        return new Scene(
                cursor.position(),
                controller.activity() == GameController.Activity.THINKING
                        ? 0
                        : cursor.position().mobility(),
                cursor.game().lastSquare().bit(),
                LineWords.playedFrom(cursor),
                best,
                controller.shownScores(),
                settings.get(Setting.NUMBERS) ? cursor.game().moveNumbers() : Map.of(),
                OVERLAYS.entrySet().stream()
                        .filter(overlay -> settings.get(overlay.getValue()))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
    }
}
