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

/** A disc with a side's count, and a bright ring on that side's turn. */
final class PlayerBadge implements Icon {
    private final Desk desk;
    private final Color side;

    private PlayerBadge(Desk desk, Color side) {
        this.desk = desk;
        this.side = side;
    }

    /** The badge, and the player's name beside it. */
    static JLabel labelled(Desk desk, Color side) {
        JLabel label = new JLabel(new PlayerBadge(desk, side), JLabel.LEADING);
        // The name comes from a file, and is no markup.
        label.putClientProperty("html.disable", true);
        desk.onChange(() -> {
            String name = desk.sheet().name(side);
            label.setText(name.isEmpty() ? side.toString() : name);
            label.repaint();
        });
        return label;
    }

    @Override
    public void paintIcon(Component label, Graphics graphics, int x, int y) {
        Graphics2D g = Look.smooth(graphics);
        g.translate(x, y);
        Position position = desk.sheet().position();
        boolean toMove = position.toMove() == side && !position.isOver();
        double size = getIconWidth();
        Look.dot(g, toMove ? Look.ACCENT : Look.PANEL, size / 2, size / 2, size * 0.96);
        Look.dot(g, Look.of(side), size / 2, size / 2, size * 0.84);
        g.setFont(label.getFont().deriveFont(Font.BOLD, (float) size * 0.38f));
        Look.centredText(g, Look.of(side.opponent()), Integer.toString(position.count(side)), size / 2, size / 2);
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
