package sumi.picture;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** A window's component, or an image. */
public record AwtSurface(Graphics2D graphics) implements Surface {
    /** A copy of {@code graphics} that draws smoothly, to be disposed of. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    @Override
    public void rectangle(Color color, double left, double top, double width, double height, double cornerRadius) {
        graphics.setColor(color);
        graphics.fill(new RoundRectangle2D.Double(left, top, width, height, 2 * cornerRadius, 2 * cornerRadius));
    }

    @Override
    public void oval(Color color, double x, double y, double width, double height) {
        graphics.setColor(color);
        graphics.fill(new Ellipse2D.Double(x - width / 2, y - height / 2, width, height));
    }

    @Override
    public void text(Color color, String text, double x, double y, double size) {
        graphics.setFont(graphics.getFont().deriveFont((float) size));
        Rectangle2D bounds = graphics.getFontMetrics().getStringBounds(text, graphics);
        graphics.setColor(color);
        graphics.drawString(text, (float) (x - bounds.getCenterX()), (float) (y - bounds.getCenterY()));
    }
}
