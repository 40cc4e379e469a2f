package sumi.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JPanel;
import sumi.board.Color;
import sumi.board.Position;

/** A side's name, and a disc with its count. The disc has a bright ring on that side's turn. */
@SuppressWarnings("serial")
final class PlayerBadge extends JPanel {
    private final Desk desk;
    private final Color side;

    PlayerBadge(Desk desk, Color side) {
        this.desk = desk;
        this.side = side;
        setPreferredSize(UIScale.scale(new Dimension(0, 42)));
        desk.onChange(this::repaint);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Look.smooth(graphics);
        Position position = desk.sheet().position();
        boolean toMove = position.toMove() == side && !position.isOver();
        double size = getHeight();
        Look.dot(g, toMove ? Look.ACCENT : Look.PANEL, size / 2, size / 2, size * 0.96);
        Look.dot(g, Look.of(side), size / 2, size / 2, size * 0.84);
        String name = desk.sheet().name(side);
        g.setColor(getForeground());
        g.drawString(name.isEmpty() ? side.toString() : name, (float) size * 1.15f, (float) size * 0.62f);
        g.setFont(getFont().deriveFont(Font.BOLD, (float) size * 0.38f));
        Look.centredText(g, Look.of(side.opponent()), Integer.toString(position.count(side)), size / 2, size / 2);
        g.dispose();
    }
}
