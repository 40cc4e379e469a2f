package sumi.gui.parts;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;

/** Draws shapes and text smoothly, in lengths that the screen's scale is applied to. */
public record Pen(Graphics2D graphics) implements AutoCloseable {
    /** Where a text stands from its point. */
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** Half the height of a digit, as a share of the type's size. */
    private static final double HALF_DIGIT = 0.36;

    public static Pen on(Graphics graphics) {
        Graphics2D g = AwtSurface.smooth(graphics);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        UIScale.scaleGraphics(g);
        return new Pen(g);
    }

    /** A component's pixels as a pen's length. */
    public static double length(int pixels) {
        return UIScale.unscale((float) pixels);
    }

    public void box(Color color, double left, double top, double width, double height, double radius) {
        new AwtSurface(graphics).rectangle(color, left, top, width, height, radius);
    }

    public void dot(Color color, double x, double y, double diameter) {
        new AwtSurface(graphics).oval(color, x, y, diameter, diameter);
    }

    /** A disc with a rim, so that either colour shows on either theme. */
    public void disc(sumi.board.Color side, double x, double y, double diameter) {
        dot(Ink.QUIET.color(), x, y, diameter);
        dot(BoardPainter.colorOf(side), x, y, diameter - 1.5);
    }

    public void fill(Color color, Shape shape) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    public void stroke(Color color, Shape shape, double width) {
        fill(
                color,
                new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                        .createStrokedShape(shape));
    }

    /** {@code y} is the middle of the text. */
    public void text(Color color, Type type, String text, double x, double y, Align align) {
        double left = x
                - type.widthOf(text)
                        * switch (align) {
                            case LEFT -> 0;
                            case CENTRE -> 0.5;
                            case RIGHT -> 1;
                        };
        graphics.setFont(type.font());
        graphics.setColor(color);
        graphics.drawString(text, (float) left, (float) (y + type.font().getSize2D() * HALF_DIGIT));
    }

    @Override
    public void close() {
        graphics.dispose();
    }
}
