package sumi.gui.parts;

import java.awt.geom.Rectangle2D;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import sumi.gui.parts.Pen.Align;

/** A box on a {@link Sheet}: its text, its looks, and what pointing at it and clicking it do. */
public final class Span {
    /** Between a box's side and its text. */
    static final double PADDING = 3;

    private static final double RADIUS = 5;

    final Rectangle2D.Double bounds;

    @Nullable
    Runnable onClick;

    @Nullable
    Runnable onPoint;

    @Nullable
    String tip;

    @Nullable
    Object key;

    private final String text;
    private final Type type;
    private Ink ink = Ink.TEXT;
    private Align align = Align.LEFT;
    private boolean tinted;
    private BiConsumer<Pen, Rectangle2D> drawing = (_, _) -> {};

    Span(String text, Type type, Rectangle2D.Double bounds) {
        this.text = text;
        this.type = type;
        this.bounds = bounds;
    }

    public String text() {
        return text;
    }

    public Ink ink() {
        return ink;
    }

    public Span ink(Ink newInk) {
        ink = newInk;
        return this;
    }

    public Span right() {
        align = Align.RIGHT;
        return this;
    }

    public Span centred() {
        align = Align.CENTRE;
        return this;
    }

    /** Centred, on a tint of this colour. */
    public Span chip(Ink newInk) {
        tinted = true;
        return centred().ink(newInk);
    }

    public Span drawing(BiConsumer<Pen, Rectangle2D> newDrawing) {
        drawing = newDrawing;
        return this;
    }

    public Span onClick(Runnable action) {
        onClick = action;
        return this;
    }

    public Span onPoint(Runnable action) {
        onPoint = action;
        return this;
    }

    public Span tip(String newTip) {
        tip = newTip;
        return this;
    }

    /** What {@link SheetView#select} knows it by. */
    public Span key(Object newKey) {
        key = newKey;
        return this;
    }

    void shade(Pen pen, Ink shade) {
        pen.box(shade.color(), bounds.x, bounds.y, bounds.width, bounds.height, RADIUS);
    }

    void paint(Pen pen) {
        if (tinted) {
            pen.box(ink.tint(), bounds.x, bounds.y + 2.5, bounds.width, bounds.height - 5, RADIUS);
        }
        drawing.accept(pen, bounds);
        double x = switch (align) {
            case LEFT -> bounds.x + PADDING;
            case CENTRE -> bounds.getCenterX();
            case RIGHT -> bounds.getMaxX() - PADDING;
        };
        pen.text(ink.color(), type, text, x, bounds.getCenterY(), align);
    }
}
