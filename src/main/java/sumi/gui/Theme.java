package sumi.gui;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import sumi.render.Numbers;

/** The colours and strokes that the drawings share. */
final class Theme {
    static final Color FELT = new Color(0x2E7D5B);
    static final Color GRID = new Color(0x1D5A40);
    static final Color PANEL = new Color(0x2B2D30);
    static final Color BLACK_DISC = new Color(0x15171A);
    static final Color WHITE_DISC = new Color(0xF3F1EA);
    static final Color SHADE = new Color(0x48000000, true);
    static final Color QUIET = new Color(0x9DA3AA);
    static final Color ACCENT = new Color(0xFFC857);
    static final Color ALARM = new Color(0xFF7A6B);

    private Theme() {}

    static Color of(sumi.board.Color side) {
        return side == sumi.board.Color.BLACK ? BLACK_DISC : WHITE_DISC;
    }

    static String estimate(double discs) {
        return Numbers.signed(discs, 1);
    }

    /** A copy of {@code graphics} that draws smoothly, to be disposed of. */
    static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    static void oval(Graphics2D g, Color color, double x, double y, double width, double height) {
        g.setColor(color);
        g.fill(new Ellipse2D.Double(x - width / 2, y - height / 2, width, height));
    }

    static void dot(Graphics2D g, Color color, double x, double y, double diameter) {
        oval(g, color, x, y, diameter, diameter);
    }

    static void centredText(Graphics2D g, Color color, String text, double x, double y) {
        Rectangle2D bounds = g.getFontMetrics().getStringBounds(text, g);
        g.setColor(color);
        g.drawString(text, (float) (x - bounds.getCenterX()), (float) (y - bounds.getCenterY()));
    }
}
