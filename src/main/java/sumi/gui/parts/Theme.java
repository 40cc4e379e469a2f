package sumi.gui.parts;

import java.awt.Color;
import java.awt.Graphics2D;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;
import sumi.render.Numbers;

/** The colours and strokes that the drawings share. */
public final class Theme {
    public static final Color FELT = BoardPainter.FELT;
    public static final Color PANEL = new Color(0x2B2D30);
    public static final Color BLACK_DISC = BoardPainter.BLACK_DISC;
    public static final Color WHITE_DISC = BoardPainter.WHITE_DISC;
    public static final Color SHADE = BoardPainter.SHADE;
    public static final Color QUIET = new Color(0x9DA3AA);
    public static final Color ACCENT = new Color(0xFFC857);
    public static final Color ALARM = BoardPainter.LAST_MOVE;

    private Theme() {}

    /** An integer when exact, and else with one decimal. */
    public static String score(double discs, boolean exact) {
        return Numbers.signed(discs, exact ? 0 : 1);
    }

    public static void dot(Graphics2D g, Color color, double x, double y, double diameter) {
        new AwtSurface(g).oval(color, x, y, diameter, diameter);
    }

    public static void centredText(Graphics2D g, Color color, String text, double x, double y) {
        new AwtSurface(g).text(color, text, x, y, g.getFont().getSize2D());
    }
}
