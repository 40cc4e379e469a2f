package sumi.picture;

import java.awt.Color;
import java.util.Locale;

/** The text of an SVG file. */
final class SvgSurface implements Surface {
    /** From a text's centre down to its baseline, in its size. Not every viewer can centre a text by itself. */
    private static final double BASELINE = 0.35;

    private final StringBuilder svg = new StringBuilder();

    SvgSurface(int width, int height) {
        svg.append("<svg xmlns='http://www.w3.org/2000/svg' width='" + width + "' height='" + height + "' viewBox='0 0 "
                + width + " " + height + "' font-family='sans-serif' text-anchor='middle'>\n");
    }

    @Override
    public void rectangle(Color color, double left, double top, double width, double height, double cornerRadius) {
        open("rect", color)
                .put("x", left)
                .put("y", top)
                .put("width", width)
                .put("height", height)
                .put("rx", cornerRadius);
        svg.append("/>\n");
    }

    @Override
    public void oval(Color color, double x, double y, double width, double height) {
        open("ellipse", color).put("cx", x).put("cy", y).put("rx", width / 2).put("ry", height / 2);
        svg.append("/>\n");
    }

    @Override
    public void text(Color color, String text, double x, double y, double size) {
        open("text", color).put("x", x).put("y", y + BASELINE * size).put("font-size", size);
        svg.append(">" + escaped(text) + "</text>\n");
    }

    String finish() {
        return svg + "</svg>\n";
    }

    private SvgSurface open(String element, Color fill) {
        svg.append(String.format(Locale.ROOT, "<%s fill='#%06x'", element, fill.getRGB() & 0xFFFFFF));
        return fill.getAlpha() == 255 ? this : put("fill-opacity", fill.getAlpha() / 255.0);
    }

    private SvgSurface put(String attribute, double value) {
        svg.append(String.format(Locale.ROOT, " %s='%.1f'", attribute, value));
        return this;
    }

    /** The characters that XML forbids are dropped. */
    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
