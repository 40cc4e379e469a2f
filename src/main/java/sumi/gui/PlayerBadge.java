package sumi.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import javax.swing.JLabel;
import sumi.board.Color;
import sumi.board.Position;
import sumi.gui.parts.Theme;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;

/** A disc with a side's count, and a bright ring on that side's turn. */
final class PlayerBadge implements Icon {
    private final GameController controller;
    private final Color side;

    private PlayerBadge(GameController controller, Color side) {
        this.controller = controller;
        this.side = side;
    }

    /** The badge, and the player's name beside it. */
    static JLabel labelled(GameController controller, Color side) {
        JLabel label = new JLabel(new PlayerBadge(controller, side), JLabel.LEADING);
        // The name comes from a file, and is no markup.
        label.putClientProperty("html.disable", true);
        controller.onChange(() -> {
            String name = controller.cursor().line().info().name(side);
            label.setText(name.isEmpty() ? side.toString() : name);
            label.repaint();
        });
        return label;
    }

    @Override
    public void paintIcon(Component label, Graphics graphics, int x, int y) {
        Graphics2D g = AwtSurface.smooth(graphics);
        g.translate(x, y);
        Position position = controller.cursor().position();
        boolean toMove = position.toMove() == side && !position.isOver();
        double size = getIconWidth();
        Theme.dot(g, toMove ? Theme.ACCENT : Theme.PANEL, size / 2, size / 2, size * 0.96);
        Theme.dot(g, BoardPainter.colorOf(side), size / 2, size / 2, size * 0.84);
        g.setFont(label.getFont().deriveFont(Font.BOLD, (float) size * 0.38f));
        Theme.centredText(
                g, BoardPainter.colorOf(side.opponent()), Integer.toString(position.count(side)), size / 2, size / 2);
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(42);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
