package sumi.gui.game;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import sumi.analysis.BoardFeatures;
import sumi.board.Color;
import sumi.board.Position;
import sumi.gui.control.GameController;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Pen;
import sumi.gui.parts.Pen.Align;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Span;
import sumi.gui.parts.Type;
import sumi.gui.settings.Setting;
import sumi.picture.BoardPainter;
import sumi.render.Numbers;

/** One side above the board: its discs, its whole name and its clock. A bright ring marks its turn. */
public final class PlayerCard {
    private static final int HEIGHT = 44;
    private static final int BADGE = 38;

    private final GameController controller;
    private final Color side;

    private PlayerCard(GameController controller, Color side) {
        this.controller = controller;
        this.side = side;
    }

    public static JComponent of(GameController controller, Color side, Runnable editName) {
        PlayerCard card = new PlayerCard(controller, side);
        SheetView view = new SheetView(side.toString());
        controller.onChange(() -> view.display(sheet -> sheet.behind(sheet.width(), () -> card.write(sheet))
                .onClick(editName)
                .tip(card.name())));
        return Layouts.sized(Layouts.row(null, view, ClockFace.of(controller, side)), 0, HEIGHT);
    }

    /** A long name takes the second row too. */
    private void write(Sheet sheet) {
        double left = BADGE + 6;
        sheet.gap(3);
        sheet.cell("", Type.BODY, BADGE).drawing(this::paintBadge);
        List<Span> rows = new ArrayList<>();
        sheet.paragraph(name(), Type.STRONG, left, rows::add);
        if (rows.size() == 1) {
            sheet.row(Sheet.TEXT_ROW, left);
            sheet.word(details(), Type.SMALL).ink(Ink.QUIET);
        }
        sheet.gap(3);
    }

    private String name() {
        String name = controller.cursor().line().info().name(side);
        return name.isEmpty() ? side.toString() : name;
    }

    private String details() {
        BoardFeatures features = new BoardFeatures(controller.cursor().position());
        List<String> parts = new ArrayList<>();
        if (controller.settings().get(Setting.MOBILITY)) {
            parts.add(Numbers.counted(Long.bitCount(features.moves(side)), "move"));
        }
        if (controller.settings().get(Setting.STABLE_DISCS)) {
            parts.add(Long.bitCount(features.stableDiscs(side)) + " stable");
        }
        if (parts.isEmpty() && controller.session().mode().enginePlays(side)) {
            parts.add(controller.engine().name() + ", level " + controller.level());
        }
        if (parts.isEmpty()) {
            boolean isNamed = !name().equals(side.toString());
            return ((isNamed ? side + " " : "") + (isToMove() ? "to move" : "")).strip();
        }
        return String.join(" · ", parts);
    }

    private boolean isToMove() {
        Position position = controller.cursor().position();
        return position.toMove() == side && !position.isOver();
    }

    private void paintBadge(Pen pen, Rectangle2D box) {
        double x = BADGE / 2.0 + 2;
        double y = HEIGHT / 2.0;
        if (isToMove()) {
            pen.stroke(Ink.ACCENT.color(), new Ellipse2D.Double(x - BADGE / 2.0, y - BADGE / 2.0, BADGE, BADGE), 2);
        }
        pen.disc(side, x, y, BADGE - 6);
        String count = Integer.toString(controller.cursor().position().count(side));
        pen.text(BoardPainter.colorOf(side.opponent()), Type.STRONG, count, x, y, Align.CENTRE);
    }
}
